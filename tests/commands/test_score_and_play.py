import pytest

from host_sim.text.typed_cards import parse_hand
from tests.support.command import noddy, noddy_json, refusal


@pytest.mark.parametrize(
    "cards", [["JS", "5S", "4S", "6S"], ["js,5s, 4s , 6♠"], ["J♠ 5♠ 4♠,", "6♠"]]
)
def test_a_hand_however_it_is_typed(cards):
    (hand,) = noddy_json("score", *cards)
    assert hand["points"] == 12
    assert hand["calls"][0] == {"call": "fifteen", "cards": ["5S", "JS"], "points": 2}


def test_a_list_saved_on_windows():
    text = '\ufeff# hands\r\nJS 5S 4S 6S\r\n\r\n,,,\r\n"10h";"JC";"QD";"KS"\r\n9H\t6C\t6D\t6S'
    assert [
        hand["points"] for hand in noddy_json("score", "-", "--rules", "Holme", stdin=text)
    ] == [8, 0, 18]


@pytest.mark.parametrize(
    "typed",
    [
        "knave of spades, five of spades, 4 of Spades and the six of spades",
        "Jack Spades; 5 S; 4 ♠; 6♠️",
        "JS 5S 4S / 6S",
        "JS,5S,4S|6S",
        "JS 5S 4S (6S)",
        "[JS 5S 4S] [6S]",
        "JS/5S/4S/6S",
        "| JS | 5S | 4S | 6S |",
        "6S | JS 5S 4S",
        "(6S) JS 5S 4S",
        "JS [6 of spades] 5S 4S",
        "J♠ 5♠ 4♠ with 6♠ turned up",
    ],
)
def test_the_turn_up_is_the_card_set_apart(typed):
    assert parse_hand(typed) == parse_hand("JS 5S 4S 6S")


@pytest.mark.parametrize(
    "text",
    [
        "Club night, 2 January\n,,,\nCard 1,Card 2,Card 3,Turn-up\nJS,5S,4S,6S\n,,,\n2H,3C,8D,JH\n",
        'sep=;\n"Hands as dealt"\n"Card one";"Card two"\n"JS 5S 4S";"6S"\n"2H 3C 8D";"JH"',
        "The Knave of Hearts Club\n2027-01-02\nJS 5S 4S 6S\n2027-01-02\n2H 3C 8D JH",
        "Turn-up\tFirst\tSecond\tThird\n6S\tJS\t5S\t4S\nJH\t2H\t3C\t8D\n",
        'Hand,Who,Card 1,Card 2,Card 3,Turn-up,Points\n1,"Ash, A",JS,5S,4S,6S,9\n2,,2H,3C,8D,JH,',
        "Hand,Turn-up\nJS,5S,4S,6S\n2H 3C 8D JH",
        'Starter,Hand\n6S,"JS, 5S, 4S"\nJH,"2H, 3C, 8D"\n',
        "Upcard,Card 1,Card 2,Card 3\n6S,JS,5S,4S\nJH,2H,3C,8D",
        "Turn-up Card 1 Card 2 Card 3\n6S JS 5S 4S\n2H 3C 8D / JH",
        "Name,Card 1,Card 2,Card 3,Card 4\nAnne,JS,5S,4S,6S\nJC,2H,3C,8D,JH",
        "Upcard  1st  2nd  3rd\n6S,JS,5S,4S\nJH 2H 3C 8D",
        "Player,Hand\nAnne,JS 5S 4S 6S\nBess,2H,3C,8D,JH",
        "Turn,1st,2nd,3rd,Extra,Pub\n1,JS,5S,4S,6S,The Bell\n2,2H,3C,8D,JH,",
        "Name,A,B,C,D,Points\nAnne,JS,5S,4S,6S,12\nBess,2H,3C,8D,JH,0",
        "Hand,,,Turn-up,Who\nJS,5S,4S,6S,Anne\n2H,3C,8D,JH,Bess",
        "Week 1\nJS 5S 4S 6S\n\nWeek 2\n2H 3C 8D JH\nThat is all",
        "Cut,Card 1,Card 2,Card 3\n6S,JS,5S,4S\nCards, week 2\nWeek 2,,,\nJH,2H,3C,8D",
        "Cut,Hand\n6S,JS 5S 4S\nHand,Cut\nCut,Hand\nJH,2H 3C 8D",
        "Cut,Hand\n6S,JS 5S 4S\nName,Hand\nBess,2H 3C 8D JH",
        'Name,Hand,Cut,Notes\n"Anne\nAsh",JS 5S 4S,6S,\nBess,2H 3C 8D,JH,"a ""bad\n\none"", 5S 4S"',
        'Hand,Cut,Notes\nJS 5S 4S,6S,5" cards\n2H 3C 8D,JH, # see,"Anne',
        "No,Hand,Cut\n#REF!,JS 5S 4S,6S\n#N/A,2H 3C 8D,JH",
        "Table,Hand,Cut\nNo. 1,JS 5S 4S,6S #1, 5D\nTable #12,2H 3C 8D,JH\n#3,2S 3S 4S,5S",
        "# Turn-up,Card 1,Card 2,Card 3\nJS,5S,4S,6S\n2H,3C,8D,JH",
        "Up,1,2,3\n6S,JS,5S,4S\nJH,2H,3C,8D",
        "C1,C2,C3,Up\nJS,5S,4S,6S\n2H,3C,8D,JH",
        "1,2,3,4\nJS,5S,4S,6S\n2H,3C,8D,JH",
        "#,Turn-up,Card 1,Card 2,Card 3\n1,6S,JS,5S,4S\n,JH,2H,3C,8D",
        '"Hand #";"Cut";"Card #1";"Card #2";"Card #3"\n1;6S;JS;5S;4S\n2;JH;2H;3C;8D',
        "Hand #,Hand,Cut # as dealt\n1,JS 5S 4S,6S\n# 2,2S 3S 4S,5S\n3,2H 3C 8D,JH",
        "Name,Hand,Cut,Points\nAnne,JS 5S 4S,6S,12\nBess,2H 3C 8D,JH # none, again",
        "# Turn-up,Card 1,Card 2,Card 3\n#,,\nJS 5S 4S 6S #1, the best\n2H 3C 8D JH #",
    ],
)
def test_a_spreadsheet_scores_like_a_clean_list(tmp_path, text):
    (tmp_path / "hands.csv").write_text(text)
    clean = noddy("score", "-", stdin="JS 5S 4S 6S\n2H 3C 8D JH").stdout
    assert noddy("score", tmp_path / "hands.csv").stdout == clean != ""


@pytest.mark.parametrize(
    "text",
    [
        "Plays\n1st,2nd,3rd,4th\n4h,6c,5d,10s",
        "Name,Card 1,Card 2,Card 3,Card 4,Card 5,Points\nAnne,4h,6c,5d,10s,,9",
        "Deal,Turn-up,Hand,Play\n1,2S,4h 5d KC,4h 6c 5d 10s",
        "Player,Computer,Player,Computer\n4h,6c,5d,10s",
        "Start,2nd,3rd,4th\n4h,6c,5d,10s",
    ],
)
def test_so_does_a_spreadsheet_of_plays(text):
    assert noddy("play", "-", stdin=text).stdout == noddy("play", "-", stdin="4h 6c 5d 10s").stdout


@pytest.mark.parametrize(
    "text",
    [
        "Extra,Card 1,Card 2,Card 3\n6S,JS,5S,4S",
        "Extra,First,Second,Third\n6S,JS,5S,4S",
        "Extra,C1,C2,C3\n6S,JS,5S,4S",
        "Top card,Card 1,Card 2,Card 3\n6S,JS,5S,4S",
        "Extra,Mine\n6S,JS 5S 4S",
        "Cut,Hand,Starter\n6S,JS 5S 4S,2D",
    ],
)
def test_the_turn_up_is_never_guessed(text):
    assert "line 2: it is not clear which card is the turn-up" in refusal("score", "-", stdin=text)


@pytest.mark.parametrize("before", ["Hands", "2H 3C 8D JH"])
@pytest.mark.parametrize(
    "mistyped",
    [
        "JS 5S 4S 6X",
        "JX 5X 4X 6X",
        "SJ S5 S4 S6",
        "J 5 4 6",
        "JS oops oops oops",
        "Anne JS 5S 4S 6S",
        "knave of spdes, 5 of spdes, 4 of spdes, 6 of spdes",
        "knave five four six",
        "Anne,J,5,4,6",
        "Jsp 5sp 4sp 6sp",
        "JSQSKSAS",
        "C1 C2 C3 C4",
        "JS 5S 4S, 6X up",
    ],
)
def test_a_mistyped_hand_is_no_title(before, mistyped):
    assert "line 2: " in refusal("score", "-", stdin=f"{before}\n{mistyped}\nJS 5S 4S 6S\n")


def test_a_turned_knave_is_told_apart_from_the_hand():
    said = noddy("score", "2S", "5H", "9D", "JH").stdout
    assert ": 2 points" in said and "the non-dealer scores turned knave for 2" in said
    (hand,) = noddy_json("score", "2S 4H 8D 6C JH", "--rules", "cribbage")
    assert hand["points"] == 0
    assert hand["turned_knave"] == {
        "call": "his heels",
        "cards": ["JH"],
        "points": 2,
        "to": "dealer",
    }


@pytest.mark.parametrize("command", ["score", "play"])
def test_house_rules_are_named(tmp_path, command):
    (tmp_path / "club.toml").write_text("[house_rules]\npair = 9\n")
    typed = (command, "2S 2H 9D 4H", "--settings", tmp_path / "club.toml")
    assert "with house rules (pair = 9)" in noddy(*typed).stdout
    assert noddy_json(*typed)[0]["house_rules"] == {"pair": 9}


def test_a_crib():
    assert noddy_json("score", "4H 6H 8H TH 2S", "--rules", "cribbage")[0]["points"] == 4
    assert noddy_json("score", "4H 6H 8H TH 2S", "--crib")[0]["points"] == 0


def test_in_cribbage_the_count_starts_again():
    (pile,) = noddy_json("play", "TH KS 5D 7C 8H 6D QS QH", "--rules", "cribbage")
    assert [card["count"] for card in pile["cards"]] == [10, 20, 25, 7, 15, 21, 31, 10]
    assert [card["points"] for card in pile["cards"]] == [0, 0, 1, 0, 2, 3, 2, 0]


def test_a_target_that_the_rules_do_not_take(tmp_path):
    path = tmp_path / "board.toml"
    path.write_text("target = 121")
    assert "not 121" in refusal("score", "JS 5S 4S 6S", "--settings", path)


def test_the_play():
    (pile,) = noddy_json("play", "6H", "9C", "10d")
    rows = [
        (card["card"], card["count"], card["points"], len(card["calls"])) for card in pile["cards"]
    ]
    assert rows == [("6H", 6, 0, 0), ("9C", 15, 2, 1), ("TD", 25, 3, 1)]


def test_a_score_as_it_is_said():
    said = noddy("score", "9H", "6C", "6D", "6S").stdout
    assert "12 points" in said and "fifteen 6" in said and "and pair royal is 12" in said


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        ("score JS 5S 4S 6X", "", "'6X' is not a card"),
        ("score SJ 5S 4S 6S", "", "did you mean JS?"),
        ("score JS 5S 4S js", "", "JS is there twice"),
        ("score JS 5S 4S", "", "not 3"),
        ("score JS 5S 4S 6S --rules holm", "", "did you mean 'holme'?"),
        ("score -", "JS 5S 4S 6S\n\n1S 2S 3S 4S", "line 3: '1S' is not a card: did you mean AS?"),
        ("score -", "J\0S\0", "save it as UTF-8"),
        ("score -", "JS " * 9999, "at most 1000 characters"),
        ("play TH KS 5D 7C", "", "7C takes the count to 32"),
        ("play -", "2H\n5H 5h", "line 2: 5H is there twice"),
        ("score 5H 5C 5D JS 5S", "", "give --rules cribbage"),
        ("score 5H 5C 5D JS --rules cribbage", "", "give --rules standard"),
        ("score JS 5S 4S 6S --crib --rules holme", "", "holme rules have no crib"),
        ("score JS 5S / 4S 6S", "", "set only the turn-up apart"),
        ("score -", "Cut,Hand\n6S,JS,5S,4S", "line 2: this row has no hand in the columns"),
        ("score -", "#,Hand,Cut\n#1,JS 5S 4S,6S", "header row, apart from any after a #"),
        ("score -", 'Hand,Cut,Notes\nJS 5S 4S,6S,"a\n2H 3C 8D,JH,', "line 2: a quote is never"),
        ("score -", "Hand,Cut\n#REF!,#REF!\nJS 5S 4S,6S", "line 2: '#REF!' is not a card"),
        ("score ,", "", "give some cards"),
        ("score hands.csv", "", "hands.csv: No such file"),
        ("score -", "nothing but words", "line 1: 'nothing' is not a card"),
        ("score -", "Name,Hand\nAnne,JS 5S 4S 6X", "line 2: '6X' is not a card"),
        ("score -", "Name,Hand\nAnne,JS 5S 4S 6S\nBess,lost", "line 3: 'lost' is not a card"),
        ("score -", "Hand,Cut,Who\nJS 5S 4S 6S,,Anne", "line 2: the column 'Cut' takes one card"),
        ("play -", "Lead,2nd,3rd\n4,6c,5d", "line 2: '4' is not a card"),
        ("play -", "4h 6c\nknave of spdes", "line 2: 'knave of spdes' is not a card"),
        ("play TH KS 5D 7C TH --rules cribbage", "", "TH is there twice"),
        ("scor", "", "did you mean 'score'?"),
        ("run nowhere.txt", "", "nowhere.txt: No such file"),
    ],
)
def test_bad_input(arguments, stdin, cause):
    assert cause in refusal(*arguments.split(), stdin=stdin)
