//! Finding out whether a post arrived, once Discord has forgotten its nonce.

use serde::Deserialize;
use serenity::model::id::GenericId;

use crate::discord::rest::{Call, Error, Rest};
use crate::present::parts::Screen;
use crate::store::MessageId;
use crate::table::ChannelId;

const PAGE: usize = 100;

/// How far back to read. People may have talked a great deal while the bot was down.
const PAGES: usize = 20;

#[derive(Deserialize)]
struct Message {
    id: GenericId,
    author: Author,
    /// Set on answers to interactions, which no letter is.
    webhook_id: Option<GenericId>,
    #[serde(default)]
    content: String,
    #[serde(default)]
    embeds: Vec<Embed>,
}

#[derive(Deserialize)]
struct Author {
    #[serde(default)]
    bot: bool,
}

#[derive(Deserialize)]
struct Embed {
    description: Option<String>,
}

/// Looks for the page among the messages after `last`, the last one known to have arrived.
pub async fn find(
    rest: &Rest,
    channel: ChannelId,
    page: &Screen,
    last: Option<MessageId>,
) -> Result<Option<MessageId>, Error> {
    let mut before = String::new();
    for _ in 0..PAGES {
        let call = Call::get(format!("/channels/{channel}/messages?limit={PAGE}{before}"));
        let messages: Vec<Message> = match rest.fetch(&call).await {
            // Where the history may not be read, a repeat is better than a lost turn.
            Err(Error::Refused { .. }) => return Ok(None),
            messages => messages?,
        };
        let newer: Vec<_> =
            messages.iter().take_while(|message| Some(message.id()) > last).collect();
        if let Some(found) = newer.iter().find(|message| message.shows(page)) {
            return Ok(Some(found.id()));
        }
        // Less than a full page means that `last`, or the channel's beginning, was reached.
        let Some(oldest) = newer.get(PAGE - 1) else { break };
        before = format!("&before={}", oldest.id);
    }
    Ok(None)
}

impl Message {
    fn id(&self) -> MessageId {
        MessageId(self.id.get())
    }

    fn shows(&self, page: &Screen) -> bool {
        let shown = self.embeds.first().and_then(|embed| embed.description.as_deref());
        // A page without text is known by its first block. One with text may have gained or
        // lost blocks with its picture.
        let same_block = page.blocks.first().is_none_or(|first| first.body == shown.unwrap_or(""));
        self.author.bot
            && self.webhook_id.is_none()
            && self.content == page.text
            && (same_block || !page.text.is_empty())
    }
}
