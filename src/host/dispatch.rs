//! Hands each request to its handler, and turns every failure into an answer.

use super::costly::Urgency;
use super::failure::contain;
use super::{Action, Command, Host, Kind, Outcome, Permission, Request, Response};
use super::{care, flows, lookup, refuse};

pub(super) fn commands() -> Vec<Command> {
    flows::commands().into_iter().chain(care::commands()).chain(lookup::commands()).collect()
}

impl Host {
    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    pub fn handle(&self, request: &Request, action: &Action) -> Response {
        let outcome = contain(|| self.dispatch(request, action));
        tracing::debug!(accepted = outcome.is_ok(), "handled");
        match outcome.and_then(|response| self.illustrate(request, response)) {
            Ok(response) => response,
            Err(failure) => match (failure.explain(), action) {
                (_, Action::Suggest { .. }) => Response::Suggestions(Vec::new()),
                (trouble, _) => Response::Private(trouble.screen()),
            },
        }
    }

    fn dispatch(&self, request: &Request, action: &Action) -> Outcome<Response> {
        match action {
            Action::Command { name, options } => {
                let command = self.command(name)?;
                command.check(options)?;
                (command.handler)(self, request, options)
            }
            Action::Suggest { name, parameter, typed } => {
                let parameters = &self.command(name)?.parameters;
                match parameters.iter().find(|known| known.name == parameter).map(|p| &p.kind) {
                    Some(Kind::Suggested(limit, suggest)) => {
                        let typed: String = typed.chars().take(*limit).collect();
                        suggest(self, request, &typed).map(Response::Suggestions)
                    }
                    _ => Ok(Response::Suggestions(Vec::new())),
                }
            }
            Action::Control(control) if control.id.starts_with(lookup::PREFIX) => {
                lookup::control(self, request, control)
            }
            Action::Control(control) if control.id.starts_with(care::PREFIX) => {
                care::control(self, request, control)
            }
            Action::Control(control) => flows::control(self, request, control),
        }
    }

    fn command(&self, name: &str) -> Outcome<&Command> {
        let found = self.commands.iter().find(|command| command.name == name);
        found.map_or_else(|| refuse("I do not know that command. `/help` lists mine."), Ok)
    }

    /// Draws the answer's picture, or puts its text in its place.
    fn illustrate(&self, request: &Request, mut response: Response) -> Outcome<Response> {
        if let Response::Private(screen) | Response::Public(screen) | Response::Panel(screen) =
            &mut response
            && let Some(picture) = screen.picture.take()
        {
            let allowed = !request.missing.contains(&Permission::AttachFiles);
            match allowed.then(|| self.draw(picture.clone(), Urgency::AskedFor)) {
                Some(Ok(file)) => screen.files.push(file),
                Some(Err(failure)) if picture.instead.is_empty() => {
                    screen.text += &format!("\nNo picture this time. {}", failure.explain().text);
                }
                _ => screen.sections.extend(picture.instead),
            }
        }
        Ok(response)
    }
}
