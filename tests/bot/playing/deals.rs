//! Deals and pitches, as players meet them.

use serde_json::json;

use super::{DISCARD, Game};
use crate::loopback::{Discord, Message, Person};

const UNRULY: &str = "@everyone **<@1>** [x](https://y)";
const TAMED: &str = "@\u{200b}everyone \\*\\*\\<@\u{200b}1\\>\\*\\* \\[x\\](https\\://y)";

/// Working's unsent offer: no Strike, for the Capitalist Class's vote For 2A.
fn compose(game: &Game, working: &Person) -> Message {
    let draft = working.press(&game.run(working, "deal"), "Offer Capitalist");
    let draft = working.pick(&draft, &["Not strike"]);
    working.pick(&working.pick(&draft, &["Take a side"]), &["Vote For 2A"])
}

fn call_vote_on_2a(game: &Game, working: &Person) {
    game.play(working, &["Bill", "2A", "Vote, ", DISCARD]);
}

#[test]
fn a_deal_outlasts_a_restart_and_an_undo_opens_a_broken_promise_again() {
    let discord = Discord::start();
    let game = Game::start(&discord, 2);
    let [ada, bo] = &game.players[..] else { unreachable!() };
    let draft = compose(&game, ada);
    let draft = ada.submit(&ada.press(&draft, "Add a line"), &[UNRULY]);
    discord.restart();
    ada.press(&draft, "Send");
    let offer = game.last_post();
    assert!(offer.assert_says("vote For 2A, through round 1").assert_says(TAMED).pings(bo.id));
    ada.press(&offer, "Accept").assert_says("for another player");

    discord.restart();
    bo.press(&offer, "Accept");
    assert!(game.last_post().assert_says("**accepts**").pings(ada.id));
    call_vote_on_2a(&game, ada);
    let panel = game.run(bo, "play");
    assert!(panel.assert_says("You promised Working to vote For 2A").offers("🤝 For"));
    let warning = super::choose(bo, &panel, "💔 Against");
    discord.restart();
    bo.press(warning.assert_says("goes against your word"), "Do it anyway");
    assert_eq!(game.posts_saying("Capitalist **broke a promise**").len(), 1);
    game.run(ada, "deal").assert_says("Capitalist kept 0, broke 1");

    bo.pick(&game.run(bo, "undo"), &["Capitalist"]);
    ada.press(&discord.latest(game.channel, "Agree"), "Agree");
    game.play(bo, &["🤝 For"]);
    game.run(ada, "deal").assert_says("Capitalist kept 1, broke 0");
    let moderator = discord.person("mo").as_moderator();
    moderator.press(&game.run(&moderator, "game end"), "end-now:");
    game.last_post().assert_says("ended early").assert_says("Promises: Capitalist kept 1, broke 0");
    assert_eq!(game.posts_saying("vote For 2A: **kept**").len(), 1);
}

#[test]
fn a_newcomer_is_reminded_of_the_seats_promise_but_not_judged_by_it() {
    let discord = Discord::start();
    let game = Game::start(&discord, 2);
    let [ada, bo] = &game.players[..] else { unreachable!() };
    let eve = discord.person("eve");
    ada.press(&compose(&game, ada), "Send");
    bo.press(&game.last_post(), "Accept");
    ada.press(&compose(&game, ada), "Send");
    let unanswered = game.last_post();

    game.run(bo, "game handover");
    eve.press(&game.last_post(), "take-seat:");

    eve.press(&unanswered, "Accept").assert_says("no longer open");
    call_vote_on_2a(&game, ada);
    game.run(&eve, "play").assert_says("You promised Working");
    game.play(&eve, &["🤝 For"]);
    assert_eq!(game.posts_saying("vote For 2A: **kept**").len(), 1);
    assert!(!game.run(ada, "deal").text().contains("Promises:"));
}

#[test]
fn a_private_deal_and_its_counter_reach_nobody_else() {
    let discord = Discord::start();
    let game = Game::start_with(&discord, json!({ "players": 3, "private_deals": true }));
    let [ada, bo, cy] = &game.players[..] else { unreachable!() };
    let posts = game.posts().len();

    ada.press(&ada.press(&compose(&game, ada), "Make private"), "Send");
    let counter = cy.press(&discord.latest(cy.dm(), "Counter"), "Counter");
    cy.press(&cy.pick(&counter, &["Through round 2: not strike"]), "Send");
    ada.press(discord.latest(ada.dm(), "Accept").assert_says("through round 2"), "Accept");

    assert_eq!(game.posts().len(), posts);
    assert!(!game.run(bo, "deal").offers("pick-deal:"));
    call_vote_on_2a(&game, ada);
    game.play(bo, &["For"]);
    cy.press(&game.play(cy, &["Against"]), "Do it anyway");
    assert!(game.posts_saying("promise").is_empty());
    assert!(!game.run(bo, "deal").text().contains("Promises:"));
    discord.posts(ada.dm()).last().unwrap().assert_says("broke a promise");
}

#[test]
fn a_voter_sees_the_pitch_and_what_the_bill_would_do() {
    let discord = Discord::start();
    let game = Game::start(&discord, 2);
    let [ada, bo] = &game.players[..] else { unreachable!() };
    let bills = game.play(ada, &["Bill"]);
    ada.pick(&bills, &["Taxation 3B"]).assert_says("Who gains from Taxation 3B");
    let proposing = super::choose(ada, &bills, "2A");
    let proposing = ada.submit(&ada.press(&proposing, "Pitch 2A"), &[UNRULY]);

    discord.restart();

    let discarding = super::choose(ada, &proposing, "Vote, ");
    super::choose(ada, discarding.assert_says("if passed now: +11V in round 1"), DISCARD);

    let panel = game.run(bo, "play");
    // Two Wages rise by 5. Revenue 106 less 10 in Employment Tax falls a bracket, from 40 to 24.
    panel.assert_says(TAMED).assert_says("For you, if passed now: +6V in round 1");
    let gains = bo.press(&panel, "Who gains");
    bo.press(&gains, "Show the channel").assert_says("**Working**: +11V");
}
