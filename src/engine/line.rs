//! Questions that the rules put to several roles, one after another.

use enum_map::EnumMap;

use super::phases::Task;
use super::step::{Prompt, Step};
use super::{Game, QuestionKind, Role};

impl Game {
    /// The roles that are still to be asked what is being asked now, in the rules' order: their
    /// sides, Food, Markets, or new prices or Wages.
    pub fn next_in_line(&self) -> impl Iterator<Item = Role> {
        self.line().map(|(role, _)| role)
    }

    /// A game imagined from `role`'s view, in which their place in the line has come. It holds
    /// that one question and goes no further.
    pub fn with_place_reached(&self, role: Role) -> Option<Game> {
        let (_, step) = self.line().find(|&(it, _)| it == role)?;
        let mut game = self.view(Some(role)).imagine(0);
        game.steps.clear();
        step.clone().run(&mut game);
        game.tidy();
        game.conclude(None).ok()?;
        game.decision_of(role).is_some().then_some(game)
    }

    fn line(&self) -> impl Iterator<Item = (Role, &Step)> {
        let asked = self.open.first().and_then(|open| asked_of_each(&open.request.prompt));
        let steps = self.steps.iter().rev();
        let steps = steps.filter(|step| !matches!(step, Step::Task(Task::RefillMarket(_))));
        let line = steps.map_while(move |step| {
            let (role, kind) = match step {
                Step::Ask(request) => (request.role, asked_of_each(&request.prompt)?),
                Step::Task(Task::CoverNeeds(class)) => (*class, QuestionKind::Food),
                _ => return None,
            };
            (Some(kind) == asked).then_some((role, step))
        });
        let mut listed: EnumMap<Role, bool> = EnumMap::default();
        line.filter(move |&(role, _)| {
            self.decision_of(role).is_none() && !std::mem::replace(&mut listed[role], true)
        })
    }
}

fn asked_of_each(prompt: &Prompt) -> Option<QuestionKind> {
    Some(match prompt {
        Prompt::Declare(_) => QuestionKind::Side,
        Prompt::OwnFood(_) | Prompt::BuyFood(_) => QuestionKind::Food,
        Prompt::Market(_) => QuestionKind::Market,
        Prompt::AdjustPrices(_) => QuestionKind::Prices,
        Prompt::AdjustWages(_) => QuestionKind::Wages,
        _ => return None,
    })
}
