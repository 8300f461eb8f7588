use nqueens_demo::scroll::Scroll;
use nqueens_demo::viewport::Viewport;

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
