use nqueens_demo::browse::{Scroll, Viewport};

#[test]
fn a_list_too_tall_for_a_browser_scrolls_pixel_for_pixel_and_reaches_both_ends() {
    let mut scroll = Scroll::default();
    scroll.resize(1e9, 500.0);
    assert!(scroll.height() < 17e6);
    scroll.follow(120.0);
    assert_eq!(scroll.top, 120.0);
    scroll.follow(scroll.height() - 500.0);
    assert!((scroll.top - (1e9 - 500.0)).abs() < 1.0);
    scroll.follow(0.0);
    assert_eq!(scroll.top, 0.0);

    for top in [3000.0, 5e8, 1e9 - 3000.0] {
        scroll.jump(top);
        scroll.follow(scroll.bar - 1000.0);
        assert_eq!(scroll.top, top - 1000.0);
    }
}

#[test]
fn small_movements_towards_an_end_skip_nothing() {
    for list in [50_000.0, 8.1e6, 1.1e7, 1e14] {
        let last = list - 500.0;
        for (start, step) in [(last / 100.0, -400.0), (last - last / 100.0, 400.0)] {
            let mut scroll = Scroll::default();
            scroll.resize(list, 500.0);
            // A drag to near the end, and then the wheel.
            scroll.follow((start / last * (scroll.height() - 500.0)).round());
            for _ in 0..30_000 {
                let expected = (scroll.top + step).clamp(0.0, last);
                scroll.follow((scroll.bar + step).clamp(0.0, scroll.height() - 500.0));
                assert!((scroll.top - expected).abs() < 3.0, "{list} {scroll:?}");
            }
        }
    }
}

#[test]
fn a_point_on_the_canvas_names_its_square() {
    let mut view = Viewport::whole(40);
    assert_eq!(view.square_at(0.26, 0.51), (20, 10));
    view.zoom(4.0, 1.0, 0.0);
    assert_eq!(view.square_at(0.0, 0.15), (1, 30));
    assert_eq!(view.square_at(-3.0, 7.0), (9, 30));
}

#[test]
fn zooming_keeps_its_anchor_and_the_view_stays_on_the_board() {
    let mut view = Viewport::whole(1000);
    view.zoom(4.0, 0.2, 0.8);
    assert_eq!((view.cols(), view.rows()), (150..400, 600..850));
    view.pan(-9.0, 9.0);
    assert_eq!((view.cols(), view.rows()), (0..250, 750..1000));
    view.zoom(1e9, 0.0, 1.0);
    assert_eq!((view.cols(), view.rows()), (0..8, 992..1000));
    view.zoom(1e-9, 0.5, 0.5);
    assert_eq!(view, Viewport::whole(1000));
}
