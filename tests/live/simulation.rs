//! Random games over a bad network. `--nocapture` shows the figures.

use std::ops::Range;

use fastrand::Rng;
use tic_tac_toe::named::Named;
use tic_tac_toe::rules::{Game, Mark, Round};
use tic_tac_toe::state::live::{Act, LiveRound};

use crate::network::Network;
use crate::support::*;

fn board(shown: &LiveRound) -> Round {
    Round::read(shown.game, shown.first, shown.moves.as_bytes()).unwrap()
}

fn is_over(shown: &LiveRound) -> bool {
    shown.ending.is_some() || board(shown).outcome().is_some()
}

fn random_act(shown: &LiveRound, is_patient: bool, rng: &mut Rng) -> Act {
    let is_asked = shown.proposal.is_some_and(|(_, asker)| asker != shown.mark);
    match rng.u8(..20) {
        0..=7 if is_asked => Act::Accept,
        8..=11 if is_asked => Act::Decline,
        _ if is_over(shown) => REMATCH,
        15 => UNDO,
        16..=18 if !is_patient => DRAW,
        19 if !is_patient => Act::Resign,
        _ => Act::Play(rng.choice(board(shown).legal_moves()).unwrap()),
    }
}

/// One invitation, played for a while, and then left until its messages have got through.
fn play(game: Game, twice: Option<Mark>, rng: &mut Rng) -> Network {
    let mut network = Network::default();
    for mark in Mark::BOTH.into_iter().chain(twice) {
        network.join(game, mark);
    }
    let devices = network.devices.len();
    // The scores on show whenever a player asked for a rematch, or accepted one.
    let mut finals = vec![[0; 3]];
    // Most games are short and quarrelsome. A few go on long enough to be won on the board.
    let is_patient = rng.u8(..100) == 0;
    for _ in 0..if is_patient { 300 } else { rng.usize(4..20) } {
        let device = rng.usize(..devices);
        let seat = &mut network.devices[device].seat;
        match rng.u8(..20) {
            0 => network.wipe(rng.usize(..2)),
            1 => {
                *seat = reloaded(seat);
                network.connect(device);
            }
            2..=3 => network.flow(),
            4 if twice.is_some() => {
                let tab = network.devices[2].seat.clone();
                network.devices[device].seat.merge(&tab);
                network.publish_news(device);
            }
            _ => {
                let shown = seat.round();
                finals.extend(is_over(&shown).then_some(shown.score));
                network.act(device, random_act(&shown, is_patient, rng));
            }
        }
        for _ in 0..rng.usize(..3 * devices) {
            network.stumble(rng);
        }
    }

    network.flow();
    for device in 0..devices {
        network.connect(device);
        network.flow();
    }
    let shown = public(network.devices[0].seat.round());
    for device in &network.devices {
        assert_eq!(public(device.seat.round()), shown);
    }
    assert_eq!(shown.score.iter().sum::<u32>(), shown.number - u32::from(!is_over(&shown)));
    let leads_here = |before: &[u32; 3]| {
        before.iter().sum::<u32>() == shown.number - 1
            && before.iter().zip(shown.score).all(|(&before, now)| before <= now)
    };
    assert!(finals.iter().any(leads_here), "nobody agreed to the score {:?}", shown.score);
    assert!(twice.is_some() || network.overrulings == 0);
    network
}

#[test]
fn every_screen_agrees_once_messages_flow() {
    simulate(0..10_000);
}

#[test]
#[ignore = "takes a minute or two"]
fn every_screen_agrees_in_many_more_games() {
    simulate(10_000..70_000);
}

fn simulate(seeds: Range<u64>) {
    let (mut overrulings, mut rematches, mut messages) = (0, 0, 0);
    for seed in seeds {
        let mut rng = Rng::with_seed(seed);
        let game = *rng.choice(Game::ALL).unwrap();
        let twice = rng.choice([None, None, Some(Mark::O), Some(Mark::X)]).unwrap();
        let network = play(game, twice, &mut rng);
        overrulings += network.overrulings;
        rematches += network.devices[0].seat.round().number - 1;
        messages += network.lengths.len();
    }
    println!("{messages} messages, {rematches} rematches, {overrulings} overruled");
    assert!(overrulings > 100 && rematches > 100, "the simulation is too gentle");
}

#[test]
fn a_whole_round_costs_a_message_a_move_and_two_hellos() {
    let mut rng = Rng::with_seed(1);
    for game in Game::all() {
        let mut lengths = Vec::new();
        for _ in 0..20 {
            let mut network = Network::default();
            for mark in Mark::BOTH {
                network.join(game, mark);
                network.flow();
            }
            let mut round = Round::new(game, Mark::X);
            while let Some(mv) = rng.choice(round.legal_moves()) {
                network.act(round.last().turn() as usize, Act::Play(mv));
                network.flow();
                round.play(mv).unwrap();
            }
            assert_eq!(network.lengths.len(), round.len() + 2);
            network.join(game, Mark::O);
            network.flow();
            assert!(network.devices.iter().all(|device| board(&device.seat.round()) == round));
            lengths.extend(&network.lengths[..round.len() + 2]);
        }
        let (bytes, longest) = (lengths.iter().sum::<usize>(), lengths.iter().max().unwrap());
        let messages = lengths.len() / 20;
        println!(
            "{game:?}: {messages} messages and {} bytes a round; longest {longest}",
            bytes / 20
        );
    }
}
