//! The outlook's judgment: the figures in it that are estimates and not rules.

// Time.

/// The turns in which a role has an even chance of finding the time for something.
pub const EVEN_CHANCE_TURNS: f32 = 0.6;
/// The doubt that is left once a role has had its last turn of the round, counted in turns.
pub const DOUBT_TURNS: f32 = 0.3;

// Jobs.

/// The chance that an empty Company which the unemployed could fill works this round.
pub const FILLED_NOW: f32 = 0.05;
/// The same for later rounds.
pub const FILLED_LATER: f32 = 0.6;
/// The chance that an empty Company works in later rounds although no crew is at hand.
pub const FILLED_ANYWAY: f32 = 0.48;
/// The chance that a Trade Union is founded when a Worker of its color is unemployed.
pub const UNION_READY: f32 = 0.58;
/// The same without such a Worker, once the industry is large enough.
pub const UNION_POSSIBLE: f32 = 0.3;
/// The share of those Trade Unions that each turn left brings within this round.
pub const UNION_PER_TURN: f32 = 0.1;
/// The chance that an owner who still can will end a Strike by paying the top Wage.
pub const STRIKE_SETTLED: f32 = 0.55;
/// The share of a Demonstration's losses that the other roles fail to avert.
pub const DEMONSTRATION_HOLDS: f32 = 0.75;
/// The share of pay above the minimum that lasts into later rounds.
pub const PREMIUM_LASTS: f32 = 0.25;
/// The Companies that each Class in business is expected to add in a round.
pub const GROWTH: f32 = 1.25;
/// The share of newly opened Public Companies that find a crew.
pub const PUBLIC_FILLED: f32 = 0.7;
/// VP for an unemployed skilled Worker, for each round to come.
pub const SKILL: f32 = 0.22;
/// VP for each Vardi that a Company in the Market would earn.
pub const MARKET: f32 = 0.005;

// Trade.

/// The share of a turn that the Working Class can spend on buying.
pub const WORKING_SHOPS: f32 = 0.4;
/// The same for the Middle Class.
pub const MIDDLE_SHOPS: f32 = 0.48;
/// The Main Actions that buying a Population's worth takes, since one action can buy two.
pub const TURNS_PER_LOT: f32 = 0.8;
/// How much a purchase still to be made counts, against goods in hand.
pub const PLANNED_PURCHASE: f32 = 0.75;
/// The same for a purchase in a later round.
pub const LATER_PURCHASE: f32 = 0.85;
/// How much goods in hand count, against having used them.
pub const UNUSED_GOODS: f32 = 0.92;
/// The same for less than a Population's worth.
pub const PART_OF_A_LOT: f32 = 0.65;
/// VP for the Worker that Education trains, for each round to come.
pub const TRAINING: f32 = 0.25;
/// The share of the usual export price that a sale still to be made counts for.
pub const PLANNED_EXPORT: f32 = 0.75;
/// The same for a sale in a later round, when the better offers can be waited for.
pub const LATER_EXPORT: f32 = 0.92;
/// The units in an average export transaction.
pub const TRANSACTION: f32 = 4.5;
/// The Vardis that one Influence is worth to its producer, who cannot export it.
pub const INFLUENCE_PRICE: f32 = 8.0;
/// The Vardis that a buyer would give for 1 VP, for ranking one bargain against another.
pub const VARDIS_PER_VP: f32 = 10.0;
/// The most units of one resource exported in a round.
pub const EXPORT_VOLUME: f32 = 14.0;
/// The share of its stock that the Middle Class exports in a round.
pub const MIDDLE_EXPORTS: f32 = 0.5;
/// How much State Benefits count until they are received.
pub const UNCLAIMED: f32 = 0.7;
/// VP for each Vardi that a role holds, for each round to come: money is also freedom to act.
pub const WORKING_CASH: f32 = 0.006;
pub const MIDDLE_CASH: f32 = 0.006;
pub const CAPITALIST_CASH: f32 = 0.014;
pub const STATE_CASH: f32 = 0.005;
/// VP that a Loan costs beyond its interest, for each round to come.
pub const LOAN_BURDEN: f32 = 0.3;
/// The Capital beyond the last Wealth level at which that level counts at its face value.
pub const WEALTH_MARGIN: f32 = 100.0;

// Politics.

/// VP for one Influence, with most of the game to come.
pub const INFLUENCE: f32 = 0.7;
/// VP for one cube in the bag, likewise.
pub const CUBE: f32 = 0.28;
/// The share of its Influence that a role is expected to bring to one election.
pub const BID: f32 = 0.42;
/// The chance that a supporter votes at all, for each of its cubes expected in the draw.
pub const SUPPORT: f32 = 0.6;
/// The variance that each Influence in hand adds to the result of an election.
pub const BID_DOUBT: f32 = 0.25;
/// The share of its Influence that a role spends on a close election.
pub const SPENT: f32 = 0.33;
/// How much Influence yet to be produced counts, against Influence in hand.
pub const INFLUENCE_TO_COME: f32 = 0.7;
/// The amount of Influence that is worth only half as much apiece.
pub const HOARD: f32 = 40.0;
/// The rounds to come at which cubes and Influence have lost half their worth.
pub const CLOUT_FADES: f32 = 0.7;
/// How much of today's Policy bonus is expected to last through each round to come.
pub const POLICY_LASTS: f32 = 0.92;
/// How much a Policy one step from a Class's section counts toward its bonus, for each round to come.
pub const POLICY_NEAR: f32 = 0.1;
/// How much a voter is taken to count a VP kept from the others, against one scored.
pub const SPITE: f32 = 0.3;

// The State.

/// The Legitimacy that the State gains in a turn.
pub const LEGITIMACY_PER_TURN: f32 = 0.75;
/// The free Health or Education that brings 1 Legitimacy, allowing for what rounding wastes.
pub const FREE_UNITS_PER_LEGITIMACY: f32 = 4.0;
/// The Legitimacy that an Event on the board is expected to cost while there is time to answer it.
pub const EVENT_THREAT: f32 = 1.0;
/// How far the three Legitimacy tracks count alike, since the highest may not stay the highest.
pub const HIGHEST_TRACK: f32 = 0.22;
/// The Vardis that the State spends in a turn.
pub const STATE_SPENDING: f32 = 5.0;
/// The Vardis by which the Treasury may differ from its projection, for each round ahead.
pub const TREASURY_DOUBT: f32 = 58.0;

// Crisis & Control.

/// VP for a kept Alternative Event, for each round to come.
pub const KEPT_EVENT: f32 = 0.8;
/// How much a Hidden Agenda that is all but met counts.
pub const AGENDA_NEAR: f32 = 0.6;
