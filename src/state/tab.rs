/// What is true of this tab alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tab {
    /// The address of the language's first page, for links.
    pub page: String,
    /// Whether this build has any relays to play through.
    pub has_relays: bool,
    pub is_hidden: bool,
    /// Whether another tab runs the computer and the clock of the player's own game.
    pub follows: bool,
    pub update_ready: bool,
    pub can_install: bool,
    /// X's and O's names while they are being typed.
    pub typed_names: [Option<String>; 2],
}
