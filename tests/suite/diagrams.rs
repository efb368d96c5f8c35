use hexad::DiagramStyle;

use crate::support::{game, played, random_game};

#[test]
fn text_boards() {
    let towers = played(game("sixmaking:points=6", "5/wbwbw,4/ww,2,b,1/5/5 w 2-1"), "a3-d3:1");
    let dice = played(
        game("hatszog:side=4,mode=advanced", "4/5/6/7/6/5/4 w 125,3 26,4"),
        "a1-c1:512 d2-e3:26",
    );
    let draw = |game: hexad::AnyGame| game.diagram(DiagramStyle::Text, &[6], None).unwrap();
    insta::assert_snapshot!([towers, dice].map(draw).join("\n\n"));
}

fn count(svg: &str, element: &str) -> usize {
    roxmltree::Document::parse(svg)
        .unwrap()
        .descendants()
        .filter(|node| node.has_tag_name(element))
        .count()
}

#[test]
fn every_disc_and_every_pip_is_drawn() {
    let towers = game("sixmaking", "5/wbwbw,4/ww,2,b,1/5/5 w")
        .diagram(DiagramStyle::Svg, &[], None)
        .unwrap();
    assert_eq!((count(&towers, "ellipse"), count(&towers, "circle")), (8, 32 - 8));
    let dice = game("hatszog", "5/6/7/8/4,w6,4/8/7/6/5 b 25 134")
        .diagram(DiagramStyle::Svg, &[0, 1], None)
        .unwrap();
    assert_eq!((count(&dice, "circle"), count(&dice, "polygon")), (6 + 7 + 8, 61 + 2));
}

#[test]
fn a_caption_stays_text() {
    let caption = "</text><script>&amp; \"Inês\" \x1b[2J\0";
    for rules in hexad_tests::claims::VARIANTS {
        let game = random_game(rules, 1, 200);
        let svg = game.diagram(DiagramStyle::Svg, &[], Some(caption)).unwrap();
        let document = roxmltree::Document::parse(&svg).unwrap();
        let shown = caption.replace(['\x1b', '\0'], "\u{fffd}");
        assert_eq!(
            document.root_element().last_element_child().unwrap().text(),
            Some(shown.as_str())
        );
        assert!(game.diagram(DiagramStyle::Text, &[], Some(caption)).unwrap().ends_with(&shown));
    }
}
