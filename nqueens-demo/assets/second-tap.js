// The first tap of a double tap may scroll or redraw the page. The second must then not press
// whatever has come under the finger: that could be the button that shows the answer.

const DOUBLE_TAP_MS = 600;
const DOUBLE_TAP_PIXELS = 30;
const CONTROLS = "a, button, label, summary, [role=gridcell]";

/** @param {EventTarget | null} target */
const controlOf = (target) => (target instanceof Element ? target.closest(CONTROLS) : null);

/** @type {{ control: Element | null, x: number, y: number, time: number } | undefined} */
let first;
let isFinger = false;
let pressedAt = 0;

addEventListener(
  "pointerdown",
  (event) => {
    isFinger = event.pointerType !== "mouse";
    pressedAt = event.timeStamp;
  },
  true,
);

addEventListener(
  "click",
  (event) => {
    // Keys, screen readers and scripts click with a count of 0.
    if (event.detail === 0) return;
    const { clientX: x, clientY: y, timeStamp: time } = event;
    const control = controlOf(event.target);
    // A label passes its click on to its field, which is no second tap.
    if (time === first?.time) return;
    if (first?.control && control !== first.control) {
      const isNear = Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP_PIXELS;
      const isSecond = isFinger ? isNear && pressedAt - first.time < DOUBLE_TAP_MS : event.detail > 1;
      if (isSecond && controlOf(document.elementFromPoint(first.x, first.y)) !== first.control) {
        event.preventDefault();
        event.stopImmediatePropagation();
        first.time = time;
        return;
      }
    }
    first = { control, x, y, time };
  },
  true,
);
