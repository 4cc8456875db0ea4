//! The catalogue that every sentence on screen comes from.

use bevy::prelude::*;
use mancala_text::Catalogue;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Language(Catalogue::english()));
}

#[derive(Resource, Deref)]
pub struct Language(pub Catalogue);
