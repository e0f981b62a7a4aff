//! Translates interactions for the host and delivers its messages. The only serenity.
