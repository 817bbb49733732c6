//! Rates as an SVG chart: one bar a row, with its interval.

pub(crate) const GREEN: &str = "#2f7d5b";
pub(crate) const YELLOW: &str = "#e2b33c";
pub(crate) const GREY: &str = "#dfe3e6";
const INK: &str = "#1d2327";

const MARGIN: f64 = 24.0;
const TOP: f64 = 96.0;
const BAR_WIDTH: f64 = 440.0;
/// The heights of a bar and of its row, among few rows and among more than [`FEW_ROWS`].
const HEIGHTS: [(f64, f64); 2] = [(24.0, 38.0), (14.0, 20.0)];
const FEW_ROWS: usize = 12;
/// Room for one character, as the viewer's font is not known.
const LETTER: f64 = 7.8;

pub(crate) struct Chart {
    pub(crate) title: String,
    /// The colour and the name of each part of a bar, from the left.
    pub(crate) parts: &'static [(&'static str, &'static str)],
    /// Bars under a heading, which may be empty.
    pub(crate) sections: Vec<(String, Vec<Bar>)>,
}

pub(crate) struct Bar {
    pub(crate) label: String,
    /// Where each part but the last ends, from 0 to 1.
    pub(crate) ends: Vec<f64>,
    pub(crate) interval: (f64, f64),
    pub(crate) figures: String,
}

/// Text that stays text in XML, which has no way to write most control characters.
fn escape(text: &str) -> String {
    let escape = |c: char| match c {
        '&' => "&amp;".to_owned(),
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        '"' => "&quot;".to_owned(),
        _ if c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}') => " ".to_owned(),
        _ => c.to_string(),
    };
    text.chars().map(escape).collect()
}

fn text(x: f64, y: f64, attributes: &str, text: &str) -> String {
    format!(r#"<text x="{x:.1}" y="{y:.1}" {attributes}>{}</text>"#, escape(text))
}

fn rectangle(x: f64, y: f64, width: f64, height: f64, fill: &str) -> String {
    format!(
        r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" fill="{fill}"/>"#
    )
}

fn whisker(low: f64, high: f64, y: f64) -> String {
    let top = y - 6.0;
    let path = format!("M{low:.1} {top:.1}v12M{high:.1} {top:.1}v12M{low:.1} {y:.1}H{high:.1}");
    format!(r#"<path d="{path}" stroke="{INK}" stroke-width="2" fill="none"/>"#)
}

fn room(text: &str) -> f64 {
    LETTER * text.chars().count() as f64
}

impl Chart {
    fn bar(&self, bar: &Bar, left: f64, middle: f64, height: f64) -> Vec<String> {
        let mut shapes = vec![text(left - 12.0, middle + 4.5, r#"text-anchor="end""#, &bar.label)];
        for (place, (fill, _)) in self.parts.iter().enumerate().rev() {
            let width = BAR_WIDTH * bar.ends.get(place).unwrap_or(&1.0);
            shapes.push(rectangle(left, middle - height / 2.0, width, height, fill));
        }
        let (low, high) = bar.interval;
        shapes.push(whisker(left + BAR_WIDTH * low, left + BAR_WIDTH * high, middle));
        shapes.push(text(left + BAR_WIDTH + 12.0, middle + 4.5, "", &bar.figures));
        shapes
    }

    fn legend(&self) -> Vec<String> {
        let (mut shapes, mut x, y) = (Vec::new(), MARGIN, 58.0);
        for (fill, name) in self.parts {
            shapes.extend([rectangle(x, y - 11.0, 13.0, 13.0, fill), text(x + 19.0, y, "", name)]);
            x += 36.0 + room(name);
        }
        shapes.extend([whisker(x, x + 20.0, y - 4.5), text(x + 28.0, y, "", "95% interval")]);
        shapes
    }

    pub(crate) fn draw(&self) -> String {
        let bars = || self.sections.iter().flat_map(|section| &section.1);
        let widest = |text: fn(&Bar) -> &str| bars().map(|it| room(text(it))).fold(0.0, f64::max);
        let left = MARGIN + widest(|bar| &bar.label) + 12.0;
        let right = left + BAR_WIDTH + 12.0 + widest(|bar| &bar.figures);
        let width = right.max(MARGIN + 1.5 * room(&self.title)) + MARGIN;
        let (bar_height, row_height) = HEIGHTS[usize::from(bars().count() > FEW_ROWS)];

        let (mut rows, mut bottom) = (Vec::new(), TOP);
        for (heading, bars) in &self.sections {
            if !heading.is_empty() {
                rows.push(text(MARGIN, bottom + 22.0, r#"font-weight="bold""#, heading));
                bottom += 30.0;
            }
            for bar in bars {
                rows.extend(self.bar(bar, left, bottom + row_height / 2.0, bar_height));
                bottom += row_height;
            }
        }
        let height = bottom + MARGIN;
        let mut shapes = vec![
            format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0}" height="{height:.0}" viewBox="0 0 {width:.0} {height:.0}" role="img" font-family="sans-serif" font-size="13" fill="{INK}">"#
            ),
            format!("<title>{}</title>", escape(&self.title)),
            rectangle(0.0, 0.0, width.ceil(), height.ceil(), "#fff"),
            text(MARGIN, 32.0, r#"font-size="17" font-weight="bold""#, &self.title),
        ];
        shapes.extend(self.legend());
        for percent in (0..=100).step_by(25) {
            let x = left + BAR_WIDTH * f64::from(percent) / 100.0;
            shapes.push(rectangle(x - 0.5, TOP, 1.0, bottom - TOP, "#c3c9ce"));
            shapes.push(text(x, TOP - 6.0, r#"text-anchor="middle""#, &format!("{percent}%")));
        }
        shapes.extend(rows);
        shapes.push("</svg>\n".to_owned());
        shapes.join("\n")
    }
}
