//! Display names, from a request to the table and out again.

use super::*;
use crate::present::controls::{ForgetControl, NO_GAME};
use crate::table::{DisplayName, UserId};

#[test]
fn a_name_follows_its_person_until_they_are_forgotten() {
    let room = Room::empty(1);
    let press = |name: &str, id: String| {
        let request = Request { name: DisplayName::new(name), ..Request::new(UserId(77), PLACE) };
        room.host.handle(&request, &Input::Press(Press { id, ..Press::default() }));
    };
    let sit = |name, role| press(name, Control::from(LobbyControl::Seat(role)).id(GAME));
    let names = || Role::ALL.map(|role| room.table().name_of(role).cloned());
    room.command(Role::State, "game new", Arguments::default());

    sit("Ada", Role::Working);
    assert_eq!(names(), [DisplayName::new("Ada"), None, None, None]);
    sit("Countess", Role::Middle);
    assert_eq!(names(), [None, DisplayName::new("Countess"), None, None]);
    press("Countess", Control::from(ForgetControl::Forget).id(NO_GAME));
    assert_eq!(names(), [None, None, None, None]);
}
