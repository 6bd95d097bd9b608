//! The path's drawings, as SVG for the window and for paper: each land's backdrop, each stage's sticker, the star
//! and the boat.

use super::land::Land;
use super::stage::Stage;

pub(crate) const STAR: &str = include_str!("../../../assets/drawings/star.svg");
pub(crate) const BOAT: &str = include_str!("../../../assets/drawings/boat.svg");

macro_rules! drawings {
    ($land:literal: $($name:literal)+) => {
        &[$(include_str!(concat!("../../../assets/drawings/stickers/", $land, "/", $name, ".svg"))),+]
    };
}

/// In the order of the land's stages.
const fn of_land(land: Land) -> &'static [&'static str] {
    match land {
        Land::Meadow => drawings! { "meadow":
            "01-ladybird" "02-lamb" "03-bee" "04-rabbit" "05-duckling" "06-butterfly"
            "07-snail" "08-frog"
        },
        Land::Beach => drawings! { "beach":
            "01-crab" "02-whale" "03-turtle" "04-octopus" "05-sandcastle" "06-starfish"
        },
        Land::Forest => drawings! { "forest":
            "01-fox" "02-owl" "03-hedgehog" "04-toadstool" "05-squirrel" "06-deer"
            "07-raccoon" "08-acorn"
        },
        Land::Mountains => drawings! { "mountains":
            "01-bear" "02-goat" "03-snowman" "04-puppy" "05-marmot" "06-cable-car"
            "07-sledge" "08-eagle" "09-chalet" "10-peak" "11-snowflake" "12-mitten"
        },
        Land::Clouds => drawings! { "clouds":
            "01-dragon" "02-unicorn" "03-rainbow" "04-balloon" "05-aeroplane" "06-sun"
            "07-kite"
        },
        Land::Space => drawings! { "space":
            "01-rocket" "02-alien" "03-astronaut" "04-planet" "05-robot" "06-moon"
            "07-saucer"
        },
        Land::Sweets => drawings! { "sweets":
            "01-lollipop" "02-chocolate" "03-cupcake" "04-ice-cream" "05-doughnut" "06-toffee"
            "07-gingerbread" "08-cake"
        },
        Land::Treasure => drawings! { "treasure":
            "01-parrot" "02-map" "03-compass" "04-pirate" "05-anchor" "06-key"
            "07-ship" "08-chest"
        },
        Land::Farm => drawings! { "farm":
            "01-pig" "02-cow" "03-hen" "04-carrot" "05-horse" "06-pumpkin"
            "07-cat" "08-tractor"
        },
        Land::Volcano => drawings! { "volcano":
            "01-egg" "02-longneck" "03-triceratops" "04-footprint" "05-stegosaurus" "06-pterosaur"
            "07-volcano" "08-tyrannosaur"
        },
        Land::Zoo => drawings! { "zoo":
            "01-lion" "02-elephant" "03-monkey" "04-giraffe" "05-panda" "06-zebra"
            "07-flamingo" "08-hippo" "09-crocodile" "10-koala" "11-snake" "12-tiger"
        },
        Land::Reef => drawings! { "reef":
            "01-clownfish" "02-pufferfish" "03-ray" "04-pearl" "05-jellyfish" "06-coral"
            "07-swordfish" "08-submarine"
        },
        Land::Garden => drawings! { "garden":
            "01-lantern" "02-firefly" "03-bat" "04-watering-can" "05-moth" "06-blossom"
            "07-caterpillar" "08-telescope"
        },
    }
}

impl Stage {
    pub(crate) fn sticker(self) -> &'static str {
        of_land(self.land())[self.number() - self.land().first().number()]
    }
}

impl Land {
    pub(crate) const fn backdrop(self) -> &'static str {
        match self {
            Self::Meadow => include_str!("../../../assets/drawings/lands/meadow.svg"),
            Self::Beach => include_str!("../../../assets/drawings/lands/beach.svg"),
            Self::Forest => include_str!("../../../assets/drawings/lands/forest.svg"),
            Self::Mountains => include_str!("../../../assets/drawings/lands/mountains.svg"),
            Self::Clouds => include_str!("../../../assets/drawings/lands/clouds.svg"),
            Self::Space => include_str!("../../../assets/drawings/lands/space.svg"),
            Self::Sweets => include_str!("../../../assets/drawings/lands/sweets.svg"),
            Self::Treasure => include_str!("../../../assets/drawings/lands/treasure.svg"),
            Self::Farm => include_str!("../../../assets/drawings/lands/farm.svg"),
            Self::Volcano => include_str!("../../../assets/drawings/lands/volcano.svg"),
            Self::Zoo => include_str!("../../../assets/drawings/lands/zoo.svg"),
            Self::Reef => include_str!("../../../assets/drawings/lands/reef.svg"),
            Self::Garden => include_str!("../../../assets/drawings/lands/garden.svg"),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_stage_has_a_sticker_of_its_own() {
        assert_eq!(Stage::all().map(Stage::sticker).collect::<HashSet<_>>().len(), Stage::all().count());
    }
}
