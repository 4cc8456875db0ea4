//! The marks that need a painted picture. The others are plain UI nodes.

use bevy::{platform::collections::HashMap, prelude::*};
use mancala_art::{paint_burnt_mark, paint_dashed_outline, paint_pointer, paint_tuzdik_mark};
use mancala_rules::Side;

use super::{at, sprite, tinted};
use crate::{
    frame::Step,
    table::{BoardLayout, Mark, Marks, seeds::BoardRoot},
    ui::{Palette, draw::to_image},
};

pub(super) fn plugin(app: &mut App) {
    let changed = resource_changed::<Marks>.or_else(resource_changed::<BoardLayout>);
    app.add_systems(Update, draw_marks.run_if(changed).in_set(Step::Draw));
}

#[derive(Component)]
struct MarkSprite;

fn draw_marks(
    mut commands: Commands,
    marks: Res<Marks>,
    layout: Res<BoardLayout>,
    palette: Res<Palette>,
    mut images: ResMut<Assets<Image>>,
    old: Query<Entity, With<MarkSprite>>,
    root: Single<Entity, With<BoardRoot>>,
    // A picture that fills a pit, for each owner of a tuzdik and for a burnt pit.
    mut linings: Local<HashMap<Option<Side>, (UVec2, Handle<Image>)>>,
) {
    old.iter().for_each(|mark| commands.entity(mark).despawn());
    let resolution = layout.unit * layout.density;
    for mark in marks.iter() {
        let (sprite, place) = match *mark {
            Mark::Burnt(pit) | Mark::Tuzdik(pit, _) => {
                let owner = matches!(mark, Mark::Tuzdik(..)).then_some(!pit.side());
                let hollow = layout.hollow(pit);
                let size = (2.0 * hollow.half_size * resolution).ceil().as_uvec2();
                let lining = linings.entry(owner).or_default();
                if lining.0 != size {
                    let picture = owner
                        .map_or_else(|| paint_burnt_mark(size), |it| paint_tuzdik_mark(it, size));
                    *lining = (size, images.add(to_image(picture)));
                }
                (sprite(lining.1.clone(), 2.0 * hollow.half_size), at(hollow.centre, 0.5))
            }
            Mark::Target(bowl) => {
                let hollow = layout.hollow(bowl);
                let stroke = (0.022 * resolution).max(2.0 * layout.density);
                let outline = paint_dashed_outline(hollow.half_size * resolution, stroke);
                (tinted(outline, resolution, palette.accent, &mut images), at(hollow.centre, 5.0))
            }
            Mark::Pointer(bowl) => {
                let (arrow, towards) = (paint_pointer(resolution), layout.towards(bowl));
                let place = at(layout.inner_rim(bowl) - towards * 0.22, 5.0)
                    .with_rotation(Quat::from_rotation_z(towards.to_angle()));
                (tinted(arrow, resolution, palette.accent_lit, &mut images), place)
            }
            _ => continue,
        };
        commands.spawn((MarkSprite, sprite, place, ChildOf(*root)));
    }
}
