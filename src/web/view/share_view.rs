//! Results for a friend, with a link to each puzzle.

use serde::Serialize;
use tsify::Tsify;

use crate::present::share::{Share, Ticket};
use crate::results::Square;
use crate::web::link;

#[derive(Serialize, Tsify)]
pub(super) struct ShareView {
    tickets: Vec<TicketView>,
    /// What `share` prints in a terminal.
    text: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct TicketView {
    title: String,
    is_won: bool,
    #[tsify(type = r#"("proved" | "hinted" | "guessed" | "lost")[]"#)]
    strip: Vec<Square>,
    figures: String,
    remarks: Option<String>,
    /// The script for a link to the same puzzle.
    invitation: String,
}

impl From<Share> for ShareView {
    fn from(share: Share) -> Self {
        let text = share.lines().join("\n");
        Self { tickets: share.tickets.into_iter().map(TicketView::from).collect(), text }
    }
}

impl From<Ticket> for TicketView {
    fn from(Ticket { title, is_won, strip, figures, remarks, invitation }: Ticket) -> Self {
        let (strip, invitation) = (strip.squares().collect(), link::sealed(&invitation));
        Self { title, is_won, strip, figures, remarks, invitation }
    }
}
