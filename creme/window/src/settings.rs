//! What the player has chosen for all games.

use super::theme::{THEMES, Theme};
use creme_platform as platform;
use creme_protocol::{Client, Seat};

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    FourColours,
    ReducedMotion,
    ShowOutlook,
    WinnableOnly,
    AutoFinish,
    ShowSeconds,
    SafeHome,
    HonestHints,
}

impl Switch {
    const ALL: [Switch; 8] = [
        Switch::FourColours,
        Switch::ReducedMotion,
        Switch::ShowOutlook,
        Switch::WinnableOnly,
        Switch::AutoFinish,
        Switch::ShowSeconds,
        Switch::SafeHome,
        Switch::HonestHints,
    ];

    fn key(self) -> &'static str {
        match self {
            Switch::FourColours => "four_colours",
            Switch::ReducedMotion => "reduced_motion",
            Switch::ShowOutlook => "show_outlook",
            Switch::WinnableOnly => "winnable_only",
            Switch::AutoFinish => "auto_finish",
            Switch::ShowSeconds => "show_seconds",
            Switch::SafeHome => "safe_home",
            Switch::HonestHints => "honest_hints",
        }
    }

    fn usual(self) -> bool {
        match self {
            Switch::FourColours | Switch::WinnableOnly | Switch::ShowSeconds | Switch::SafeHome => {
                false
            }
            Switch::ReducedMotion => platform::prefers_reduced_motion(),
            Switch::ShowOutlook | Switch::AutoFinish | Switch::HonestHints => true,
        }
    }
}

/// How fast others move: a name, and what it multiplies each pause by.
pub const SPEEDS: [(&str, f64); 3] = [("slow", 1.7), ("normal", 1.0), ("fast", 0.4)];

#[derive(Clone, Copy)]
pub struct Settings {
    pub theme: &'static Theme,
    /// An index into [`SPEEDS`].
    pub speed: usize,
    /// The computer's level in a new game.
    pub level: Seat,
    switches: [bool; Switch::ALL.len()],
}

impl Settings {
    pub fn load(client: &mut dyn Client) -> Settings {
        let name = client.setting("theme").unwrap_or_default();
        let speed = client.setting("speed").unwrap_or_default();
        let level = client.setting("level").unwrap_or_default();
        Settings {
            level: Seat::LEVELS.iter().find(|it| level == it.0).map_or(Seat::Search, |it| it.1),
            speed: SPEEDS.iter().position(|it| speed == it.0).unwrap_or(1),
            theme: THEMES.iter().find(|theme| name == theme.name).unwrap_or(&THEMES[0]),
            switches: Switch::ALL.map(|it| {
                client.setting(it.key()).and_then(|on| on.as_bool()).unwrap_or_else(|| it.usual())
            }),
        }
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.switches[switch as usize]
    }

    pub fn toggle(&mut self, switch: Switch, client: &mut dyn Client) {
        self.switches[switch as usize] ^= true;
        client.set_setting(switch.key(), self.is_on(switch).into());
    }

    pub fn set_speed(&mut self, index: usize, client: &mut dyn Client) {
        self.speed = index;
        client.set_setting("speed", SPEEDS[index].0.into());
    }

    pub fn set_level(&mut self, index: usize, client: &mut dyn Client) {
        self.level = Seat::LEVELS[index].1;
        client.set_setting("level", Seat::LEVELS[index].0.into());
    }

    pub fn set_theme(&mut self, index: usize, client: &mut dyn Client) {
        self.theme = &THEMES[index];
        client.set_setting("theme", self.theme.name.into());
    }
}
