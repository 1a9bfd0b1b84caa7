//! Reads what `web/live.js` hands over. An order is as serde writes it in the page.

use super::device::Input;
use crate::live::json::{self, Json, named};
use crate::rules::{Move, Square};
use crate::state::live::{Act, Order, Proposal};

impl Input {
    pub fn read(text: &str) -> Option<Input> {
        let json = json::parse(text);
        Some(match variant(&json)? {
            ("Order", order) => Input::Order(read_order(order)?),
            ("Opened", relay) => Input::Opened(relay.as_usize()?),
            ("Heard", heard) => Input::Heard(heard[0].as_usize()?, heard[1].as_str()?.into()),
            ("Closed", relay) => Input::Closed(relay.as_usize()?),
            ("Alarm", _) => Input::Alarm,
            ("Woke", _) => Input::Woke,
            ("Stored", _) => Input::Stored,
            _ => return None,
        })
    }
}

fn read_order(json: &Json) -> Option<Order> {
    Some(match variant(json)? {
        ("List", _) => Order::List,
        ("Me", me) => Order::Me((me[0].as_str()?.into(), me[1].as_u8()?)),
        ("Invite", game) => Order::Invite(named(game)?),
        ("Open", invitation) => Order::Open(invitation.as_str()?.into()),
        ("Close", _) => Order::Close,
        ("Forget", invitation) => Order::Forget(invitation.as_str()?.into()),
        ("Sit", seat) => Order::Sit(named(seat)),
        ("Rule", ruling) => Order::Rule(ruling[0].as_u32()?, ruling[1].as_bool()?),
        ("Act", act) => Order::Act(read_act(act)?),
        _ => return None,
    })
}

fn read_act(json: &Json) -> Option<Act> {
    Some(match variant(json)? {
        ("Play", mv) => {
            Act::Play(Move { from: mv["from"].as_u8().map(Square), to: Square(mv["to"].as_u8()?) })
        }
        ("Propose", proposal) => Act::Propose(Proposal::from_name(proposal.as_str()?)?),
        ("Answer", answer) => {
            Act::Answer(Proposal::from_name(answer[0].as_str()?)?, answer[1].as_bool()?)
        }
        ("Resign", _) => Act::Resign,
        ("Leave", _) => Act::Leave,
        _ => return None,
    })
}

/// A variant's name, and what it holds.
fn variant(json: &Json) -> Option<(&str, &Json)> {
    json.as_str().map(|name| (name, json)).or_else(|| json.entries().next())
}
