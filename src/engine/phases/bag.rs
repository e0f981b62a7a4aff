//! The bag of Voting cubes: refilling it, and drawing from it.

use crate::engine::{Board, Cause, CubePlace, Fact, Game, Role};

/// How often a bag that runs out during a draw is refilled.
const REFILLS_WHEN_EMPTY: u32 = 2;

impl Board {
    /// The cubes a Class adds at Refill Bag, as far as its supply goes.
    pub fn refill_size(&self, class: Role) -> u32 {
        let by_population = self.population(class).div_ceil(2);
        let by_companies = self.operational_companies(class).div_ceil(2);
        let due = match class {
            Role::Working => by_population,
            Role::Middle if self.plays(class) => by_population.max(by_companies),
            Role::Middle => 5,
            Role::Capitalist | Role::State => by_companies,
        };
        due.min(self.cubes_in_supply(class))
    }

    /// The cubes a Class adds if the bag runs out during a draw.
    pub fn empty_bag_refill_size(&self, class: Role) -> u32 {
        (REFILLS_WHEN_EMPTY * self.refill_size(class)).min(self.cubes_in_supply(class))
    }

    /// The Personal Influence that the State gains at Refill Bag.
    pub fn refill_influence(&self) -> u32 {
        let [(lowest, _), ..] = self.legitimacy_ranking();
        lowest / 2
    }
}

/// Refill Bag, at which the State gains Influence in place of cubes.
pub fn refill(game: &mut Game) {
    refill_cubes(game);
    game.gain_influence(Role::State, game.board.refill_influence(), Cause::Refill);
}

fn refill_cubes(game: &mut Game) {
    for class in Role::CLASSES {
        game.add_cubes(class, game.board.refill_size(class), Cause::Refill);
    }
}

/// Draws one cube onto the table. An empty bag is refilled first.
pub fn draw_cube(game: &mut Game) -> Option<Role> {
    let in_bag = |game: &Game| game.board.politics.bag.values().sum::<u32>();
    if in_bag(game) == 0 {
        (0..REFILLS_WHEN_EMPTY).for_each(|_| refill_cubes(game));
    }
    let cubes = in_bag(game);
    let mut place = game.roll().below(cubes);
    for (class, count) in game.board.politics.bag {
        if place < count {
            game.move_cubes(class, 1, CubePlace::Bag, CubePlace::Drawn, Cause::Election);
            return Some(class);
        }
        place -= count;
    }
    None
}

/// Draws until `total` cubes lie on the table, for all to see.
pub fn draw_cubes(game: &mut Game, total: u32) {
    let lying: u32 = game.board.politics.drawn.values().sum();
    if (lying..total).map_while(|_| draw_cube(game)).count() > 0 {
        game.record(Fact::CubesDrawn(game.board.politics.drawn));
    }
}

pub fn return_drawn_cubes(game: &mut Game, cause: Cause) {
    for (class, count) in game.board.politics.drawn {
        game.move_cubes(class, count, CubePlace::Drawn, CubePlace::Bag, cause);
    }
}
