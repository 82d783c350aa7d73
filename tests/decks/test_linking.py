"""The names here are model-written, as people might copy or invent them."""

import pytest

from trainer.decks.linking import joined, key_for, linked, misspelled
from trainer.decks.nearest import nearest
from trainer.decks.own_categories import new_category
from trainer.judge.instant import judge_instantly

SPELLINGS = {
    "Dog Breed": "Breed of dog; DOG BREEDS; Dogs; Kind of Dog",
    "Color": "Colour; Colours; Color (Colour)",
    "Herb or Spice": "Herb/Spice; Herbs & Spices; Spice or herb; Herb, Spice",
    "Superhero": "Super Hero; Super-heroes",
    "Cheese": "A Type of Cheese; Cheeses; Cheese Type; Variety of Cheese",
    "Fruit": "Name a fruit; Fruits; Fruit?; 🍎 Fruit; Piece of Fruit; Fruit (any); Name of a fruit",
    "US President": "U.S. President; Presidents of the USA; United States President",
    "TV Show": "T.V. Show; TV Programmes; TV Show Title",
    "Boy's Name": "Boys Name; Boys’ Names; Men's Name",
    "Candy Bar": "Candybar; Candy-bars",
    "Fairy Tale": "Fairytale; Fairytales",
    "Ice Cream Flavor": "Ice-Cream Flavour; Icecream Flavor; Flavor of Ice-cream",
    "Horse Breed": "Horsebreed; Breeds of Horses",
    "Rock Band": "Rock 'n' Roll Band; Rock & Roll Band",
    "Something at the Beach": "Things at the Beach; Things You Find at the Beach",
    "Something Round": "Things That Are Round; Round Things",
    "Something in a Bedroom": "Item in a Bedroom; Things found in the bedroom",
    "European Country": "Countries of Europe; European Nation",
    "Author": "Famous Author; Well-known Writers; Name of an Author",
    "River": "River Name; Famous Rivers",
    "Movie": "Film; Film Title; Movie/Film",
    "Star Wars Character": "Character from Star Wars; Characters in Star Wars",
    "Job": "Job/Occupation; Type of Job",
    "Actor": "Actor/Actress",
    "Soda": "Soft Drinks; Type of Soda; Brand of Soda; Soft drink brand",
    "Something with Wheels": "Things that have wheels; Objects with wheels",
    "Clothing": "Things you wear; Something to wear; Things people wear",
    "Children's TV Show": "Kids TV Series; Children's television programs",
    "Gas": "Gases",
    "Cookie": "Cookies",
    "Month or Day": "Months/Days",
    "Pokémon": "Pokemon",
    "Ancient Civilization": "Ancient Civilisation",
    "Word That Begins with Q": "Begins with Q; Starts with the letter 'q'; Q words",
    "Five-Letter Word": "5-Letter Word; 5 letter words; Word of five letters",
    "Word That Ends in Y": "Ends in Y; Words ending with -y",
    "Animal That Begins with S": "Creatures starting with the letter S",
    "Even Number": "Multiples of two",
    "Rhymes with Cat": 'Rhymes with "cat"',
    "Something in a Garage": "Garage stuff; Things you keep in your garage; Items inside a garage",
    "Something Cold": "Name something that's cold; Things that are usually cold; Cold items",
    "Golf Term": "Words associated with golf; Golf jargon; Things to do with golf",
    "Forest Animal": "Animals that live in the woods; Animals found in forests",
    "Way to Relax": "Ways you can relax; Your favorite way to relax",
    "Job with a Uniform": "People in uniform; Someone who wears a uniform",
    "Song": "Songs/Tunes",
    "Something in a Refrigerator": "In the Fridge; Things commonly found in a fridge",
    "Something Red": "Things that are the color red; Things that look red",
    "Baby Gear": "Baby stuff",
    "Toy": "Popular Toy",
    "Something in a Library": "Things you'll find in a library; What's in a library; "
    "Things you'd expect to see in a library; Things that belong in a library",
    "Spicy Food": "Foods that are spicy",
    "Word about Summer": "Things that remind you of summer; Words you associate with summer",
    "Sea Creature": "Things living in the ocean; Animals living in the sea",
    "Australian Animal": "Animals native to Australia",
    "Something Green": "Things that are green in color; Things that are naturally green",
    "Beer": "Kinds of beer; Beers of the world",
}
MERELY_SIMILAR = (
    "Rabbit Breed; Cat; Famous Bird; Famous Doctor; Dog Food; Game Board; Race Horse; Car Park; "
    "Type of TV Show; Kind of Video Game; French President; Not a Fruit; Fruit or Vegetable; "
    "State of Matter; Medal; Hate; Win; Pi; Stat; Big Word; Cheese Brand; Furniture Brand; "
    "Word with 5+ Letters; Animal That Begins with T; Band That Starts with S; Rhymes with Blue; "
    "Things you lick; Things that have teeth; Italian Cheese; Fish and Chips; "
    "Things on a refrigerator; Things in a glass; Things on the ground; Cooking things; "
    "Type of Noun; Type of Motorcycle; Type of Star; Common Sense; Words associated with France; "
    "Animal with Wings; Animal with a Tail; Pop Group; Coffee Shop; Words that describe people; "
    "Healthy snacks; Things in a hotel room; Office equipment; Male Actor; Heavenly Body; "
    "Something that comes in a can; Things on your face; Things on a dinner table; Internet lingo; "
    "Things you put on toast; Foods on a grill; Football Team; "
    "Famous Place; Things you pour; Holiday Decoration; Things you do at the gym; Type of Book; "
    "Weather Word; Things in a kitchen drawer; Things that fit in your pocket; Cars that are red"
)
NO_WORDPLAY = (
    "Endangered Bird; End Table; Container Ship; Starter Home; Start Up; Contains Nuts; "
    "Ends in Tears; Starts with a Bang; Drink That Contains Milk; Vitamin B; B Movie; A Word; "
    "Capital Letter; Weekend in Paris; Dish with Egg; Rhymes with Xqzzvk; Friend with a Car"
)


@pytest.mark.parametrize("meant", SPELLINGS)
def test_another_spelling_gets_the_built_in_book_and_shares_its_history(meant):
    for name in SPELLINGS[meant].split("; "):
        assert getattr(linked(name), "name", None) == meant, name
        assert key_for(name) == key_for(meant)


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("Wood things", "Something Made of Wood"),
        ("Things in the woods", "Something in a Forest"),
        ("Things that make noise", "Something That Makes Noise"),
        ("Hospital equipment", "Medical Equipment"),
        ("Type of Restaurant", "Cuisine"),
        ("Famous Star", "Celebrity"),
    ],
)
def test_a_name_gets_the_book_that_it_means_and_not_one_that_shares_its_words(name, meant):
    assert linked(name).name == meant


@pytest.mark.parametrize(
    ("name", "right"),
    [("Ways to get to work", "walk"), ("Way to Cook an Egg", "poach"), ("Bugs", "spider")],
)
def test_a_book_takes_the_plain_answers_to_its_other_names(name, right):
    assert judge_instantly(linked(name), right).accepted


def test_a_merely_similar_name_is_not_linked():
    assert [name for name in MERELY_SIMILAR.split("; ") if linked(name)] == []
    assert linked("Cat Breed").name == "Cat Breed"


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ('Starts with "M"', "marble", "table"),
        ("Word starting with the letter A", "anchor", "banana"),
        ("K Words", "kettle", "cattle"),
        ("Four Letter Word", "lamp", "lamps"),
        ("Word with 6+ letters", "elephant", "horse"),
        ("Ends in -ly", "slowly", "slow"),
        ("Ends with ness", "kindness", "kind"),
        ("Starts and Ends with S", "sunless", "moss"),
        ("Begins with A and ends with E", "apple", "table"),
        ("Starts with a Vowel", "otter", "badger"),
        ("Word with Z in it", "hazel", "basil"),
        ("Word without an E", "piano", "cello"),
        ("Double Letter Word", "rabbit", "hare"),
        ("Word with a double T", "butter", "tart"),
        ("Odd Number", "17", "18"),
        ("Two-Digit Number", "99", "100"),
        ("Multiples of five", "35", "36"),
        ("Number divisible by 3", "twelve", "13"),
        ("Animal That Begins with B", "badger", "otter"),
        ("Boy's Name Starting with J", "John", "Peter"),
        ("Country Starting With Ch", "Chile", "Chicago"),
        ("4-Letter Animal", "wolf", "horse"),
    ],
)
def test_a_wordplay_name_gets_its_rule(name, right, wrong):
    category = new_category(name)
    assert judge_instantly(category, right).accepted
    assert not judge_instantly(category, wrong).accepted
    assert all(
        judge_instantly(category, answer.name).accepted for answer in category.book.answers[:20]
    )


def test_a_name_that_only_sounds_like_wordplay_gets_no_rule():
    assert [name for name in NO_WORDPLAY.split("; ") if new_category(name).rule] == []


def test_a_misspelled_name_gets_a_suggestion_and_no_link():
    assert linked("Vegtable") is None
    assert misspelled("Vegtable").name == "Vegetable"
    assert misspelled("Meal") is None


@pytest.mark.parametrize(
    ("name", "right"),
    [
        ("Reptiles/Amphibians", ["gecko", "newt"]),
        ("Fruits and Vegetables", ["kiwi", "leek"]),
        ("European or Asian Country", ["Spain", "Laos"]),
        ("Birds & Fish", ["robin", "cod"]),
        ("Items in a purse/wallet", ["lipstick", "library card"]),
        ("Things that jump or bounce", ["flea", "basketball"]),
        ("Things in a bar or restaurant", ["dartboard", "chef"]),
    ],
)
def test_a_name_that_offers_a_choice_joins_the_books(name, right):
    category = new_category(name)
    assert all(judge_instantly(category, text).accepted for text in right)
    assert len(category.includes) == 2 and category.hints()


def test_a_name_for_one_thing_joins_nothing():
    names = ("Fish and Chips", "Salt and Pepper", "Fruit (Red)", "Fruit or Gizmo")
    names += ("Part of a Car or Truck", "Things in a Kitchen or Bank")
    assert [name for name in names if joined(name)] == []


def test_a_name_that_is_only_close_is_offered_the_nearest_books():
    assert nearest("Italian Cheese")[0].name == "Cheese"
    assert nearest("Things in a hotel room")[0].name == "Something in a Hotel"
    assert nearest("Vegtable")[0].name == "Vegetable"
    assert nearest("Knitting Stitch") == nearest("Political terms") == []
