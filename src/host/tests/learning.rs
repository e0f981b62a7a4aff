//! `/learn`, tips, Hints and `/help`, as a newcomer meets them.

use itertools::Itertools;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use strum::VariantArray;

use super::*;
use crate::host::Argument;
use crate::present::controls::{ConsentControl, LearningControl, LookupControl};
use crate::present::lookup::Link;
use crate::present::parts::{Row, original_id};
use crate::present::screens::help::{HelpPage, help};
use crate::reference::Topic;

/// What a phone shows at once.
const SCREEN: usize = 25;

/// One person, who knows the game only by what the screens say.
struct Newcomer {
    room: Room,
    user: Role,
}

impl Newcomer {
    fn new(seed: u64) -> Self {
        Self { room: Room::empty(seed), user: Role::Working }
    }

    fn types(&self, command: &str, role: Option<Role>) -> Screen {
        let role = role.map(|role| ("role".into(), Argument::Text(role.id().into())));
        self.room.command(self.user, command, Arguments(role.into_iter().collect()))
    }

    fn uses(&self, id: &str, values: Vec<String>) -> Screen {
        shown(self.room.channel().press(local_user(self.user), original_id(id), values)).unwrap()
    }

    #[track_caller]
    fn presses(&self, screen: &Screen, label: &str) -> Screen {
        self.uses(
            &id_of(screen, label).unwrap_or_else(|| panic!("no {label} in {screen:#?}")),
            Vec::new(),
        )
    }

    /// Their panel, once the computer has nothing left to do.
    fn panel(&self) -> Screen {
        while self.room.table().computer_to_move().is_some() {
            self.room.host.games.change(GAME, |it| Ok(it.table.play_computer(it.now)?)).unwrap();
        }
        self.types("play", None)
    }

    fn moves_at_random(&self, panel: &Screen, chance: &mut ChaCha8Rng) -> Screen {
        let controls = panel.rows.iter().flat_map(|row| match row {
            Row::Buttons(buttons) => buttons.iter().map(|it| (it.id.clone(), vec![])).collect_vec(),
            Row::Select(menu) => {
                menu.choices.iter().map(|it| (menu.id.clone(), vec![it.value.clone()])).collect()
            }
        });
        let moves = controls.filter(|(id, _)| id.starts_with("move:")).collect_vec();
        let (id, values) = moves.choose(chance).unwrap().clone();
        self.uses(&id, values)
    }

    /// Plays round 1 of `/learn`, and returns the tips in the order that they came.
    fn learns(&self, role: Role, mut play: impl FnMut(&Screen) -> Screen) -> Vec<String> {
        self.types("learn", Some(role));
        let mut tips = Vec::new();
        loop {
            let panel = self.panel();
            if self.room.table().game().unwrap().board().round > 1 {
                assert!(
                    text_of(&panel).contains("Round 1 is over")
                        && id_of(&panel, "Do that").is_none()
                );
                return tips;
            }
            assert!(id_of(&panel, "Do that").is_some(), "the coach is silent: {panel:#?}");

            assert_eq!(panel.clone().pages().len(), 1);
            tips.extend(tip_on(&panel));

            let next = play(&panel);
            assert!(!next.text.starts_with('⚠'), "{}", next.text);
        }
    }
}

fn id_of(screen: &Screen, label: &str) -> Option<String> {
    let mut buttons =
        screen.rows.iter().flat_map(|row| if let Row::Buttons(it) = row { &it[..] } else { &[] });
    buttons.find(|button| button.label.contains(label)).map(|it| it.id.clone())
}

fn tip_on(screen: &Screen) -> Option<String> {
    text_of(screen).lines().find(|line| line.starts_with('💡')).map(str::to_owned)
}

#[test]
fn following_the_coach_teaches_each_role_how_it_scores_and_scores() {
    let mut too_tall = Vec::new();
    for (role, players, word) in [
        (Role::Working, 2, "**Prosperity**"),
        (Role::Middle, 3, "**Prosperity**"),
        (Role::Capitalist, 2, "**Capital**"),
        (Role::State, 4, "**Legitimacy**"),
    ] {
        let newcomer = Newcomer::new(7);

        let tips = newcomer.learns(role, |panel| {
            too_tall.extend((panel.height() > SCREEN).then(|| (panel.height(), text_of(panel))));
            newcomer.presses(panel, "Do that")
        });

        let table = newcomer.room.table();
        assert_eq!(
            table.seats().filter(|it| it.1.holder == Holder::EasyComputer).count(),
            players - 1
        );
        for word in [word, "**Every turn costs a card.**", "**Production**"] {
            assert!(tips.iter().any(|tip| tip.contains(word)), "{word} is not in {tips:#?}");
        }
        // A tip stays for as long as its question does.
        assert!(tips.iter().dedup().all_unique(), "{tips:#?}");
        let board = table.game().unwrap().board();
        assert!(board.scores.total(role).0 > 0, "{role:?}");
    }
    assert_eq!(too_tall, []);
}

#[test]
fn ignoring_the_coach_ends_the_round_too() {
    for (role, seed) in Role::ALL.into_iter().zip(1..) {
        let (newcomer, mut chance) = (Newcomer::new(seed), ChaCha8Rng::seed_from_u64(seed));

        let tips = newcomer.learns(role, |panel| newcomer.moves_at_random(panel, &mut chance));

        assert!(tips.iter().any(|tip| tip.contains("**Production**")), "{tips:#?}");
    }
}

#[test]
fn a_panels_links_tell_of_its_own_game_in_a_channel_that_has_another() {
    let newcomer = Newcomer::new(1);
    let thread = LocalChannel {
        place: Place { channel: ChannelId(11), ..PLACE },
        ..newcomer.room.channel()
    };
    let in_thread =
        |id: &str| shown(thread.press(local_user(newcomer.user), id, Vec::new())).unwrap();
    newcomer.room.command(Role::Capitalist, "learn", Arguments::default());
    let welcome =
        shown(thread.command(local_user(newcomer.user), "learn", Arguments::default())).unwrap();

    let more = id_of(&newcomer.presses(&welcome, "Begin"), "Tell me more").unwrap();
    let unnamed = Control::parse(&more).unwrap().1;
    let score = LookupControl::Open(Link::Rule(Topic::GoodScore));

    assert_eq!(more, unnamed.id(GameId(2)));
    let [own, others] = [2, 1].map(|game| {
        text_of(&newcomer.uses(&Control::from(score.clone()).id(GameId(game)), Vec::new()))
    });
    assert_eq!(own, text_of(&in_thread(&score.button("").id)));
    assert_ne!(own, others);
}

#[test]
fn back_brings_the_same_tip_again() {
    let newcomer = Newcomer::new(1);
    let first = newcomer.presses(&newcomer.types("learn", None), "Begin");

    let second = newcomer.presses(&first, "Do that");

    assert_ne!(tip_on(&second), tip_on(&first));
    assert_eq!(text_of(&newcomer.presses(&second, "Back")), text_of(&first));
    assert!(newcomer.presses(&first, "Do that").text.starts_with('⚠'), "an old button is stale");
}

#[test]
fn learning_another_role_asks_before_it_ends_the_first_game() {
    let newcomer = Newcomer::new(1);
    newcomer.types("learn", None);

    let asked = newcomer.types("learn", Some(Role::Capitalist));
    assert!(newcomer.room.table().player(local_user(newcomer.user)).is_ok());

    assert!(newcomer.presses(&asked, "End it").text.contains("You lead the Capitalist Class"));
    assert!(newcomer.room.table().player(local_user(newcomer.user)).is_err());
}

#[test]
fn in_a_real_game_tips_are_private_and_advise_nothing_and_hints_take_everyones_consent() {
    let ann = Newcomer::new(1);
    let mut table =
        Table::new(local_user(ann.user), None, Role::at_table(2), Default::default()).unwrap();
    for &role in Role::at_table(2) {
        table.sit(local_user(role), role).unwrap();
    }
    table.start(local_user(ann.user), 1, Timestamp::UNIX_EPOCH).unwrap();
    ann.room.host.games.create(PLACE, table, |_| Ok(())).unwrap();
    ann.room.mail();
    assert_eq!(tip_on(&ann.panel()), None);

    let offer = ann.types("learn", None);
    ann.presses(&offer, "Give me tips");

    let panel = ann.panel();
    assert!(
        tip_on(&panel).is_some() && !text_of(&panel).contains('👉') && ann.room.mail().is_empty()
    );
    assert!([id_of(&panel, "Hint"), id_of(&offer, "End it")].iter().all(Option::is_none));
    let forged =
        ann.room.press(ann.user, LearningControl::LearnInstead(Role::State), vec![]).unwrap();
    assert!(forged.text.contains("without a vote"), "{}", forged.text);

    ann.presses(&panel, "No more tips");
    ann.presses(&offer, "Propose Hints");
    assert_eq!((tip_on(&ann.panel()), id_of(&ann.panel(), "Hint")), (None, None));
    ann.room.press(Role::Capitalist, ConsentControl::Vote(1, true), vec![]);
    assert!(id_of(&ann.panel(), "Hint").is_some());
}

#[test]
fn a_first_solo_game_is_gentle_and_a_hint_is_played_as_a_draft() {
    let newcomer = Newcomer::new(3);
    newcomer.types("game solo", None);
    let holders = newcomer.room.table().seats().map(|(_, seat)| seat.holder).collect_vec();
    assert_eq!(holders, [Holder::Person(local_user(newcomer.user)), Holder::EasyComputer]);
    let panel = newcomer.panel();
    assert!(tip_on(&panel).is_some());
    let entries = newcomer.room.table().lengths().entries;

    let hints = newcomer.presses(&panel, "Hint");
    assert!(text_of(&hints).contains("Why: ") && hints.height() <= SCREEN, "{}", text_of(&hints));
    let tried = newcomer.presses(&hints, "Try 2");

    let table = newcomer.room.table();
    assert!(table.drafted(Role::Working).is_some() && table.lengths().entries == entries);
    newcomer.presses(&tried, "Back");
    assert!(!newcomer.room.table().has_draft());
}

#[test]
fn a_whole_round_can_be_played_by_hints_alone() {
    let newcomer = Newcomer::new(2);
    newcomer.types("game solo", Some(Role::Capitalist));

    while newcomer.room.table().game().unwrap().board().round == 1 {
        let hints = newcomer.presses(&newcomer.panel(), "Hint");

        assert!(
            hints.height() <= SCREEN && hints.blocks[0].body.contains('.'),
            "{}",
            text_of(&hints)
        );
        let next =
            newcomer.presses(&hints, if id_of(&hints, "Try").is_some() { "Try" } else { "Play" });
        assert!(!next.text.starts_with('⚠'), "{}", next.text);
    }
}

#[test]
fn each_page_of_help_fits_a_screen_and_together_they_name_every_command() {
    let pages = HelpPage::VARIANTS.iter().map(|&page| help(page)).collect_vec();
    let all = pages.iter().map(text_of).join("\n");

    assert!(
        pages.iter().all(|page| page.height() <= 16),
        "{:?}",
        pages.iter().map(Screen::height).collect_vec()
    );
    for command in Room::empty(1).host.commands().iter().filter(|it| it.name != "help") {
        assert!(all.contains(&format!("`/{}`", command.name)), "{}", command.name);
    }
}
