//! The lab's addresses: `#tree&game=misere&moves=b2`, `#rules=win,block` and `#matchboxes=perfect`.

use strum::{IntoStaticStr, VariantArray};

use super::menace::Trainer;
use super::strategy::Rule;
use crate::named::Named;
use crate::rules::{Game, Mark, Round};
use crate::state::link::{self, BadLink, Link};

/// The games that have a tree here.
pub const GAMES: [Game; 2] = [Game::Classic, Game::Misere];
pub const FIRST_RULES: [Rule; 2] = [Rule::Win, Rule::Block];
/// The most of an unknown word that is quoted back.
const QUOTED_CHARS: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Part {
    Tree,
    Rules,
    Matchboxes,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Address {
    Tree(Round),
    Rules(Vec<Rule>),
    Matchboxes(Trainer),
}

#[derive(Clone, Debug, PartialEq)]
pub enum BadAddress {
    Link(BadLink),
    OtherGame,
    UnknownRule(String),
}

/// Its whole tree fits a phone, and each shortcut cuts it.
pub fn late_position(game: Game) -> Round {
    Round::read(game, Mark::X, b"c1,b1,a2,c2,b3,b2").unwrap_or(Round::new(game, Mark::X))
}

impl Address {
    pub fn read(fragment: &str) -> Result<Address, BadAddress> {
        if fragment.chars().nth(link::MAX_LENGTH).is_some() {
            return Err(BadAddress::Link(BadLink::TooLong));
        }
        let text = link::unescaped(fragment);
        let ours = text.trim_start_matches(|it: char| !it.is_alphabetic());
        if let Some(list) = ours.strip_prefix(Part::Rules.name()) {
            return read_rules(list).map(Address::Rules);
        }
        if let Some(rest) = ours.strip_prefix(Part::Matchboxes.name()) {
            let name = rest.split(|it: char| !it.is_alphabetic()).find(|word| !word.is_empty());
            let trainer = name.and_then(Trainer::from_name).unwrap_or(Trainer::Random);
            return Ok(Address::Matchboxes(trainer));
        }
        match link::parse(fragment).map_err(BadAddress::Link)? {
            Some(Link::Analysis(round)) => Address::tree(round),
            Some(Link::Round { history, .. }) => Address::tree(history.round),
            _ => Ok(Address::Tree(late_position(Game::Classic))),
        }
    }

    fn tree(round: Round) -> Result<Address, BadAddress> {
        GAMES.contains(&round.game()).then_some(Address::Tree(round)).ok_or(BadAddress::OtherGame)
    }

    pub fn fragment(&self) -> String {
        match self {
            Address::Tree(round) if *round == late_position(Game::Classic) => "#tree".into(),
            Address::Tree(round) => link::write(round).replacen('#', "#tree&", 1),
            Address::Rules(rules) if *rules == FIRST_RULES => "#rules".into(),
            Address::Rules(rules) => {
                let names = rules.iter().chain([&Rule::Anywhere]).map(|rule| rule.name());
                format!("#rules={}", Vec::from_iter(names).join(","))
            }
            Address::Matchboxes(Trainer::Random) => "#matchboxes".into(),
            Address::Matchboxes(trainer) => format!("#matchboxes={}", trainer.name()),
        }
    }
}

fn read_rules(list: &str) -> Result<Vec<Rule>, BadAddress> {
    // Whatever follows is some other site's parameter.
    let list = list.split(['&', '?', '#']).next().unwrap_or_default().replace("center", "centre");
    let words = list.split(|it: char| !it.is_alphanumeric() && it != '-');
    let (mut rules, mut words) = (Vec::new(), words.filter(|it| !it.is_empty()).peekable());
    if words.peek().is_none() {
        return Ok(FIRST_RULES.into());
    }
    for word in words {
        match Rule::from_name(word.trim_matches('-')) {
            // No rule after it would ever be asked, and nor would a rule twice.
            Some(Rule::Anywhere) => break,
            Some(rule) if rules.contains(&rule) => {}
            Some(rule) => rules.push(rule),
            None => return Err(BadAddress::UnknownRule(word.chars().take(QUOTED_CHARS).collect())),
        }
    }
    Ok(rules)
}
