//! The loopback Discord's HTTP routes and gateway socket.

use axum::extract::ws::{self, WebSocket, WebSocketUpgrade};
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Query, Request, State};
use axum::http::StatusCode;
use axum::routing::get;
use axum::serve::ListenerExt;
use axum::{Json, Router};
use serde_json::{Value, json};
use tokio::runtime::{Builder, Runtime};

use super::world::{BOT, Call, Event, Files, Shared, TOKEN, user};

/// Serves until the runtime is dropped. Returns it, and the address.
pub fn start(world: Shared) -> (Runtime, String) {
    let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
    let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
    let address = listener.local_addr().unwrap().to_string();
    world.lock().address.clone_from(&address);
    let upgrade = async |State(world), socket: WebSocketUpgrade| {
        socket.on_upgrade(|socket| gateway(world, socket))
    };
    let routes = Router::new().route("/socket", get(upgrade)).fallback(rest);
    let routes = routes.layer(DefaultBodyLimit::max(10 << 20)).with_state(world);
    let listener = listener.tap_io(|stream| stream.set_nodelay(true).unwrap());
    runtime.spawn(axum::serve(listener, routes).into_future());
    (runtime, address)
}

async fn rest(State(world): State<Shared>, request: Request) -> (StatusCode, Json<Value>) {
    let authorized = request
        .headers()
        .get("authorization")
        .is_some_and(|given| *given == format!("Bot {TOKEN}"));
    let method = request.method().to_string();
    let path = request.uri().path().trim_start_matches("/api/v10").to_owned();
    let Query(query) = Query::try_from_uri(request.uri()).unwrap();
    let Some((body, files)) = read_body(request).await else {
        return (StatusCode::BAD_REQUEST, Json(Value::Null));
    };
    let call = Call { method, path, query, body };
    let (status, answer) = world.lock().handle(call, files, authorized);
    world.answered.notify_all();
    (StatusCode::from_u16(status).unwrap(), Json(answer))
}

/// `None` if the bot died while sending it.
async fn read_body(request: Request) -> Option<(Value, Files)> {
    let kind = request.headers().get("content-type");
    if !kind.is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/")) {
        let bytes = axum::body::to_bytes(request.into_body(), usize::MAX).await.ok()?;
        return Some((serde_json::from_slice(&bytes).unwrap_or_default(), Vec::new()));
    }
    let mut parts = Multipart::from_request(request, &()).await.ok()?;
    let (mut body, mut files) = (Value::Null, Vec::new());
    while let Some(part) = parts.next_field().await.ok()? {
        match part.file_name().map(str::to_owned) {
            Some(name) => files.push((name, part.bytes().await.ok()?.to_vec())),
            None => body = serde_json::from_slice(&part.bytes().await.ok()?).unwrap(),
        }
    }
    Some((body, files))
}

async fn gateway(world: Shared, mut socket: WebSocket) {
    const IDENTIFY: u8 = 2;
    let (events, mut queue) = tokio::sync::mpsc::unbounded_channel();
    let mut frame = json!({ "op": 10, "d": { "heartbeat_interval": 40_000 } });
    let mut sequence = 0;
    while socket.send(frame.to_string().into()).await.is_ok() {
        let mut dispatch = |name: &str, data: Value| {
            sequence += 1;
            json!({ "op": 0, "s": sequence, "t": name, "d": data })
        };
        frame = tokio::select! {
            Some(event) = queue.recv() => match event {
                Event::Interaction(interaction) => dispatch("INTERACTION_CREATE", interaction),
                Event::Close(code) => {
                    let frame = code.map(|code| ws::CloseFrame { code, reason: "".into() });
                    return socket.send(ws::Message::Close(frame)).await.unwrap();
                }
            },
            received = socket.recv() => {
                let Some(Ok(ws::Message::Text(text))) = received else { return };
                let received: Value = serde_json::from_str(&text).unwrap();
                if received["op"] == IDENTIFY {
                    let shard = &received["d"]["shard"];
                    world.lock().identify(shard, events.clone());
                    dispatch("READY", ready(shard))
                } else {
                    json!({ "op": 11 })
                }
            }
        };
    }
}

fn ready(shard: &Value) -> Value {
    json!({
        "v": 10, "user": user(BOT, "Hegemony"), "guilds": [], "session_id": "1",
        "resume_gateway_url": "", "shard": shard, "application": { "id": BOT.to_string(), "flags": 0 },
    })
}
