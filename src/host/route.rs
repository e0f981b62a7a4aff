//! Hands each request to its handler, and turns every failure into an answer.

use super::Host;
use super::failure::{Result, contain, refuse};
use super::request::{Input, Permission, Press, Request, Response};
use super::slow_work::Urgency;
use super::topics::{self, Command, Context, ParameterKind};
use crate::present::controls::{Control, NO_GAME};
use crate::present::lookup;
use crate::present::refusals::Denial;

impl Host {
    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    pub fn handle(&self, request: &Request, input: &Input) -> Response {
        let outcome = contain(|| self.route(request, input));
        tracing::debug!(accepted = outcome.is_ok(), "handled");
        match outcome.and_then(|response| self.illustrate(request, response)) {
            Ok(response) => self.within_rate(request, response),
            Err(failure) => match (failure.explain(), input) {
                (_, Input::Suggest { .. }) => Response::Suggestions(Vec::new()),
                (notice, _) => Response::Private(notice.screen()),
            },
        }
    }

    fn route(&self, request: &Request, input: &Input) -> Result<Response> {
        let context =
            Context { games: &self.games, slow_work: &self.slow_work, request, named: None };
        match input {
            Input::Command { name, arguments } => {
                let command = self.command(name)?;
                command.check(arguments)?;
                (command.handler)(context, arguments)
            }
            Input::Suggest { name, parameter, typed } => {
                let parameters = &self.command(name)?.parameters;
                match parameters.iter().find(|known| known.name == parameter).map(|p| &p.kind) {
                    Some(ParameterKind::Suggested(limit, suggest)) => {
                        let typed: String = typed.chars().take(*limit).collect();
                        suggest(context, &typed).map(Response::Suggestions)
                    }
                    _ => Ok(Response::Suggestions(Vec::new())),
                }
            }
            Input::Press(press) => route_press(context, press),
        }
    }

    fn command(&self, name: &str) -> Result<&Command> {
        let found = self.commands.iter().find(|command| command.name == name);
        found.map_or_else(|| refuse(Denial::UnknownCommand), Ok)
    }

    /// Keeps a public answer private if its person has had too many of them.
    fn within_rate(&self, request: &Request, response: Response) -> Response {
        let Response::Public(mut screen) = response else { return response };
        if self.games.rates.admit(request.user, NO_GAME, self.now()).is_ok() {
            return Response::Public(screen);
        }
        screen.text += &format!("\n-# {}", Denial::KeptPrivate);
        Response::Private(screen)
    }

    /// Draws the answer's picture, or puts its text in its place.
    fn illustrate(&self, request: &Request, mut response: Response) -> Result<Response> {
        if let Response::Private(screen) | Response::Public(screen) | Response::Panel(screen) =
            &mut response
            && let Some(picture) = screen.picture.take()
        {
            let allowed = !request.missing.contains(&Permission::AttachFiles);
            if picture.is_aside {
                screen.files.extend(allowed.then(|| self.draw_if_idle(picture.clone())).flatten());
                screen.picture = (!screen.files.is_empty()).then_some(picture);
                return Ok(response);
            }
            match allowed.then(|| self.draw(picture.clone(), Urgency::AskedFor(request.user))) {
                // The picture stays for its text, in case Discord refuses the file.
                Some(Ok(file)) => {
                    screen.files.push(file);
                    screen.picture = Some(picture);
                }
                Some(Err(failure)) if picture.instead.is_empty() => {
                    screen.text += &format!("\nNo picture this time. {}", failure.explain().text);
                }
                _ => screen.blocks.extend(picture.instead),
            }
        }
        Ok(response)
    }
}

fn route_press(context: Context, press: &Press) -> Result<Response> {
    let Some((game, control)) = Control::parse(&press.id) else {
        return refuse(Denial::UnknownControl);
    };
    let context = Context { named: (game != NO_GAME).then_some(game), ..context };
    let (in_game, values) = (context.about(game), &press.values[..]);
    let mut response = match control {
        Control::Lobby(control) => topics::lobby::press(in_game, control, values),
        Control::Turn(control) => topics::turns::press(in_game, control, values)
            .map(|response| topics::personal::offer_next_game(in_game, response)),
        Control::Learning(control) => topics::learning::press(in_game, control),
        Control::Look(control) => topics::looking::press(in_game, control, values),
        Control::Orders(control) => topics::orders::press(in_game, control, values),
        Control::Early(control) => topics::early::press(in_game, control, values),
        Control::Plans(control) => topics::plans::press(in_game, control, values),
        Control::Consent(control) => topics::consent::press(in_game, control, values),
        Control::Seats(control) => topics::seats::press(in_game, control, values),
        Control::Reminders(control) => topics::reminders::press(in_game, control),
        Control::Personal(control) => topics::personal::press(in_game, control, press),
        Control::Deals(control) => topics::deals::press(in_game, control, press),
        Control::Replay(control) => topics::replay::press(in_game, control, values),
        Control::Stats(control) => topics::stats::press(context, control),
        Control::Forget(_) => topics::forgetting::forget(context),
        Control::Recovery(control) => topics::recovery::press(in_game, control),
        Control::Lookup(control) => topics::lookup::press(context, control),
    }?;
    if let Response::Private(screen) | Response::Panel(screen) = &mut response {
        lookup::keep_to_game(screen, game);
    }
    Ok(response)
}
