//! Opening, arranging, starting and ending a game.

use serde_json::json;

use super::{Game, choose};
use crate::loopback::{Discord, Fault, Table};

const AGENDAS: &str = include_str!("../../../src/engine/expansion/data/hidden-agendas.toml");

#[test]
fn changed_modules_need_the_consent_of_those_seated() {
    let discord = Discord::start();
    let (ada, bo, here) = (discord.person("ada"), discord.person("bo"), discord.channel());
    let lobby = || discord.latest(here, "leave:");
    let options = json!({ "players": 2, "crisis_response": true, "alternative_events": true });
    ada.command(here, "game new", options).assert_says("need four players");
    assert!(!lobby().assert_says("Crisis Response").text().contains("Alternative Events"));
    assert!(ada.press(&lobby(), "Working Class").assert_says("Working Class").is_private());
    bo.press(&lobby(), "Random role").assert_says("Capitalist Class");
    let ready = lobby();

    ada.pick(&ready, &["Alternative Events"]).assert_says("need four players");
    ada.pick(&ready, &["New Action cards"]);
    discord.restart();

    assert!(!lobby().assert_says("has yet to agree").offers("start:"));
    bo.press(&lobby(), "I agree");
    discord.person("eve").press(&lobby(), "start:").assert_says("Only the people playing");
    bo.press(&lobby(), "start:");
    assert!(discord.latest(here, "act:").pings(ada.id));
}

#[test]
fn a_game_can_have_a_thread_and_a_name_that_formats_nothing() {
    let discord = Discord::start();
    let (ada, here) = (discord.person("ada"), discord.channel());
    ada.command(here, "game new", json!({ "name": "@everyone **x**", "thread": true }));

    let thread = discord.threads()[0];
    discord.latest(thread, "seat:").assert_says("@\u{200b}everyone \\*\\*x\\*\\*");
    ada.command(thread, "game new", json!({})).assert_says("already has a game");
    ada.command(thread, "game end", json!({})).assert_says("lobby is closed");
    ada.command(thread, "game new", json!({})).assert_says("lobby is open");
}

#[test]
fn an_announcement_channel_gets_a_thread_of_its_own_type() {
    const ANNOUNCEMENTS: u8 = 5;
    const ANNOUNCEMENT_THREAD: u8 = 10;
    let discord = Discord::start();
    let here = discord.channel_of_kind(ANNOUNCEMENTS);

    discord.person("ada").command(here, "game new", json!({ "thread": true }));

    let opening = discord.calls().into_iter().find(|call| call.path.ends_with("/threads"));
    assert_eq!(opening.unwrap().body["type"], ANNOUNCEMENT_THREAD);
}

#[test]
fn a_private_thread_that_shuts_the_bot_out_gets_no_lobby() {
    const PRIVATE_THREAD: u8 = 12;
    let discord = Discord::start();
    let (ada, here) = (discord.person("ada"), discord.channel_of_kind(PRIVATE_THREAD));
    let inside = format!("/channels/{}", here.id);
    discord.spoil(move |call| call.path.starts_with(&inside).then_some(Fault::Refuse(403, 50001)));

    ada.command(here, "game new", json!({})).assert_says("Mention me here");

    ada.command(here, "games", json!({})).assert_says("no games yet");
}

#[test]
fn someone_who_is_invited_is_pinged_and_sits_down_with_one_tap() {
    let discord = Discord::start();
    let (ada, bo, here) = (discord.person("ada"), discord.person("bo"), discord.channel());
    ada.command(here, "game new", json!({ "players": 2 }));
    let whom = ada.press(&discord.latest(here, "Invite"), "Invite");

    ada.operate(&whom, &whom.controls()[0], &[&bo.id.to_string()]).assert_says("I have invited");

    let invitation = discord.latest(here, "Play the Working Class");
    assert!(invitation.pings(bo.id));
    bo.press(&invitation, "Play the Working Class");
    discord.latest(here, "leave:").assert_says(&format!("**Working Class**: <@{}>", bo.id));
}

#[test]
fn a_missing_permission_is_named() {
    const EMBED_LINKS: u32 = 14;
    let discord = Discord::start();
    discord.revoke(EMBED_LINKS);
    let here = discord.channel();
    discord.person("ada").command(here, "game new", json!({})).assert_says("**Embed Links**");
    assert!(discord.posts(here).is_empty());
}

#[test]
fn a_majority_ends_a_game_and_a_rematch_rotates_the_roles() {
    let discord = Discord::start();
    let game = Game::start(&discord, 3);
    let [ada, bo, cy] = &game.players[..] else { unreachable!() };
    game.run(&discord.person("eve"), "game end").assert_says("players or a moderator");
    ada.press(game.run(ada, "game end").assert_says("Scores so far"), "Ask the table");
    assert!(game.last_post().pings(bo.id) && game.last_post().pings(cy.id));
    discord.restart();

    cy.press(&game.last_post(), "Agree");
    game.last_post().assert_says("ended early").assert_says("0 VP");

    game.run(bo, "game rematch");
    let lobby = game.last_post();
    lobby.assert_says(&format!("**Working Class**: <@{}>", cy.id));
    lobby.assert_says(&format!("**Middle Class**: <@{}>", ada.id));
    assert!(lobby.pings(ada.id) && lobby.pings(cy.id) && !lobby.offers("start:"));
}

#[test]
fn a_moderator_ends_a_game_alone() {
    let discord = Discord::start();
    let game = Game::start(&discord, 2);
    let moderator = discord.person("mo").as_moderator();
    moderator.press(&game.run(&moderator, "game end"), "End it now");
    game.last_post().assert_says("ended early");
    game.run(&game.players[0], "play").assert_says("is over");
}

#[test]
fn automatic_turns_in_a_row_share_one_post() {
    let discord = Discord::start();
    let (ada, here) = (discord.person("ada"), discord.channel());
    let lobby = || discord.latest(here, "leave:");
    ada.command(here, "game new", json!({ "players": 3, "hints": true }));
    ada.press(&lobby(), "Working Class");
    ada.pick(&lobby(), &["Middle Class: the Simple Automa"]);
    ada.pick(&lobby(), &["Capitalist Class: the computer"]);
    ada.press(&lobby(), "start:");
    let game = Game { discord: &discord, channel: here, players: vec![ada.clone()] };
    let before = game.posts().len();

    ada.press(&game.run(&ada, "play"), "Hint").assert_says("the computer would choose");
    game.pass(&ada);

    assert_eq!(game.posts().len(), before + 1);
    assert!(game.prompt().assert_says("\nMiddle ").assert_says("\nCapitalist ").pings(ada.id));
}

#[test]
fn the_automas_turns_are_posted_even_when_the_same_person_is_next() {
    let discord = Discord::start();
    let (ada, here) = (discord.person("ada"), discord.channel());
    ada.command(
        here,
        "game solo",
        json!({ "players": 2, "role": "working", "opponents": "automa" }),
    );
    let game = Game { discord: &discord, channel: here, players: vec![ada.clone()] };
    let before = game.posts().len();

    game.pass(&ada);

    assert_eq!(game.posts().len(), before + 1);
    game.prompt().assert_says("\nCapitalist ").assert_says("to play");
}

#[test]
fn a_solo_game_starts_at_once_in_a_dm_and_undoes_without_asking() {
    let discord = Discord::start();
    let ada = discord.person("ada");
    let options = json!({ "players": 2, "role": "working", "opponents": "automa" });
    ada.command(ada.dm(), "game solo", options);
    let game = Game { discord: &discord, channel: ada.dm(), players: vec![ada.clone()] };
    game.pass(&ada);
    discord.restart();

    ada.pick(&game.run(&ada, "undo"), &["turn 1"]).assert_says("Done");
    game.prompt().assert_says("turn 1 of 5").assert_says("Undo");
}

#[test]
fn an_agenda_goes_by_dm_and_is_never_named_in_public_unrevealed() {
    let discord = Discord::start();
    let mut table = Table::start_with(&discord, json!({ "players": 2, "hidden_agendas": true }));
    let names = AGENDAS.lines().filter_map(|line| line.strip_prefix("name = \""));
    let names: Vec<&str> = names.map(|name| name.trim_end_matches('"')).collect();
    let named_in =
        |text: &str| names.iter().filter(|name| text.contains(**name)).collect::<Vec<_>>();
    for player in &table.players {
        assert!(player.is_awaited_in(&table.prompt()));
        let dealt = named_in(&discord.posts(player.dm())[0].text());
        assert_eq!(dealt.len(), 2);
        choose(player, &player.command(table.channel, "play", json!({})), dealt[0]);
        assert_eq!(named_in(&player.command(table.channel, "hand", json!({})).text()), dealt[..1]);
    }

    table.play_to_end();

    let (mut revealed, mut posts) = (Vec::new(), discord.posts(table.channel));
    assert_eq!(named_in(&posts.pop().unwrap().text()).len(), 2, "the last post reveals both");
    for post in posts {
        for line in post.text().lines() {
            if line.contains("reveal") {
                revealed.extend(named_in(line));
            }
            assert!(named_in(line).iter().all(|name| revealed.contains(name)), "{post:?}");
        }
    }
}
