use nqueens_demo::fields::whole_number;
use nqueens_demo::game::{Cell, speech};
use nqueens_demo::route::{Route, Show};

pub const LINKS: &str = include_str!("../fixtures/links-v1.txt");
const LINKS_V2: &str = include_str!("../fixtures/links-v2.txt");

#[test]
fn version_2_links_open_as_they_were_written() {
    for link in LINKS_V2.lines() {
        let (route, problem) = Route::parse(link);
        assert_eq!((route.to_hash().as_str(), problem), (link, None));
    }
}

#[test]
fn what_other_programs_add_to_a_link_changes_nothing() {
    let plain = ["#/play", "#/solutions", "#/watch"];
    for link in LINKS.lines().chain(LINKS_V2.lines()).chain(plain) {
        let added = [
            "&utm_source=x",
            "?utm_source=x&utm_medium=y",
            "&fbclid=I-w_1",
            "&ref=a.b",
            ".",
            ").",
            ",",
            "!",
            "%22",
            "%3E",
            "%20",
            "%E3%80%82",
            "&si=1.",
            "/",
        ];
        let escaped = [link.replace('&', "&amp;"), link.replace('=', "%3D")];
        for changed in added
            .map(|end| format!("{link}{end}"))
            .iter()
            .chain(&escaped)
        {
            assert_eq!(
                Route::parse(changed),
                (Route::parse(link).0, None),
                "{changed}"
            );
        }
    }
}

#[test]
fn a_new_link_cut_anywhere_in_its_fields_says_so() {
    for link in LINKS_V2.lines() {
        let fields = link.find('?').unwrap() + 1;
        for end in fields + 1..link.len() {
            let problem = Route::parse(&link[..end]).1.expect(&link[..end]);
            assert!(
                end < fields + 3 || problem.contains("cut short"),
                "{problem}"
            );
        }
    }
}

#[test]
fn version_1_links_still_open() {
    let routes: Vec<_> = LINKS.lines().map(|link| Route::parse(link).0).collect();
    let as_version_2 = |link: &str| link.replace("v=1", "v=2") + "&end";
    // Version 1 counted evolution's generations as steps, from 1.
    let renumbered = |link: String| match link.contains("evolution") {
        true => link.replace("step=2", "generation=1&step=0"),
        false => link,
    };
    assert!(
        (routes.iter().map(Route::to_hash)).eq(LINKS.lines().map(as_version_2).map(renumbered))
    );
    let [Route::Play(Some(game)), Route::Solutions(browse), ..] = routes.as_slice() else {
        panic!("{routes:?}");
    };
    assert_eq!(speech::title(game), "Daily, 14 Mar 2026");
    let cells = [(0, 0), (9, 9), (2, 5), (8, 7)].map(|square| game.cell(square.into()));
    assert_eq!(
        cells,
        [Cell::Given, Cell::Blocked, Cell::Queen, Cell::Cross]
    );
    assert_eq!(browse.show, Show::Unique);
    assert!(
        browse
            .open
            .as_ref()
            .unwrap()
            .columns()
            .eq([1, 3, 5, 0, 2, 4])
    );
}

#[test]
fn a_mangled_link_names_its_fault_and_opens_the_start_of_its_view() {
    for (view, query, fault) in [
        ("play", "v=1&n=0", "from 4 to 16"),
        ("play", "v=1&n=-1", "from 4 to 16"),
        ("play", "v=1&n=", "from 4 to 16"),
        ("play", "v=1", "from 4 to 16"),
        ("play", "n=17", "from 4 to 16"),
        ("play", "future=yes&v=3", "version, “3”"),
        ("play", "n=8&queen=a1", "“queen=a1”"),
        ("play", "n=8&Queens=a1", "“Queens=a1”"),
        ("play", "queens=a1", "from 4 to 16"),
        ("play", "n=8&n=9", "“n=9”"),
        ("play", "n=8&queens=a9", "“a9”"),
        ("play", "n=8&queens=a0", "“a0”"),
        ("play", "n=8&queens=é1", "“é1”"),
        ("play", "n=8&given=a1&crosses=a1", "a1 twice"),
        ("play", "n=8&given=a1&blocked=a1", "blocked square"),
        ("play", "n=4&queens=a1a2a3a4b1", "more than 4 queens"),
        ("play", "n=4&given=a1a2a3a4b1", "more than 4 queens"),
        ("play", "n=8&daily=20261301", "“daily”"),
        ("play", "n=4&regions=AABB", "“regions”"),
        ("play", "n=4&regions=AABBAABBCCDDCCDE", "“regions”"),
        ("play", "n=4&regions=AABBAABBCCCCCCCC", "D has no square"),
        (
            "play",
            "n=4&regions=AABBAABBCCDDCCD0",
            "1 square with no region",
        ),
        ("play", "n=4&regions=AABBAABBCCDDCCDD&given=a1", "“given”"),
        ("play", "n=4&stars=0", "stars must be a whole number from 1"),
        (
            "play",
            "n=4&regions=AABBAABBCCDDCCDD&blocked=a1",
            "blocked square has a region",
        ),
        ("edit", "n=27&stars=1", "from 4 to 26"),
        ("solutions", "n=1000001", "from 1 to 1,000,000"),
        ("solutions", "n=4&open=a1b2c3d4", "“open”"),
        ("solutions", "n=999&open=a1", "“open”"),
        ("solutions", "n=999&given=a1", "“given”"),
        ("solutions", "n=8&given=a1b2", "“given”"),
        ("solutions", "n=8&at=0", "“at”"),
        ("watch", "n=8&step=-1", "“step”"),
        ("watch", "n=8&method=magic", "“magic”"),
    ] {
        let (route, problem) = Route::parse(&format!("#/{view}?{query}"));
        assert!(problem.unwrap_or_default().contains(fault), "{query}");
        assert_eq!(Route::parse(&format!("#/{view}")), (route, None));
    }
}

#[test]
fn whatever_an_edited_link_opens_can_be_shared_again() {
    for link in LINKS.lines() {
        for at in 0..link.len() {
            for junk in ["", "0", "99999999999999999999", "&", "=", "♛", "%", "z"] {
                let (route, _) = Route::parse(&format!("{}{junk}{}", &link[..at], &link[at + 1..]));
                let hash = route.to_hash();
                let (again, problem) = Route::parse(&hash);
                assert_eq!((again.to_hash(), problem), (hash, None));
            }
        }
    }
}

#[test]
fn separators_are_taken_only_between_thousands() {
    let read = |text| whole_number(text, "size", 1..=1_000_000_u64).ok();
    assert_eq!(read(" 1,000,000 "), Some(1_000_000));
    assert_eq!(read("10 000"), Some(10_000));
    assert_eq!(["1,5", "1.5", "8x", ""].map(read), [None; 4]);
}
