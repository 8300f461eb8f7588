//! Counts one colour's pairs on the anchored lines of a box.

use fearless_simd::Simd;

use super::layout::{ANCHORS, Layout};
use super::weights::Weights;
use crate::Control;
use crate::count::colours::board::Axis::{EvenRows, OddRows};
use crate::count::colours::board::{Board, Class, LineSet, Row, members};
use crate::count::colours::cells::{Cells, Halt};
use crate::count::colours::join::Joins;
use crate::count::colours::lists::Lists;
use crate::count::colours::matrix::Chunk;
use crate::count::colours::parts::{Lister, Part};
use crate::count::colours::plant::{plant, seating};
use crate::count::colours::sinks::Writing;
use crate::count::colours::symmetry::Symmetry;
use crate::count::colours::tree::Tree;

/// The memory that both colours use in turn.
#[derive(Default)]
pub(super) struct Tools {
    lister: Lister,
    residents: Vec<Part>,
    joins: Joins,
}

/// The work on one colour of a box.
pub(super) struct Side<'a, S> {
    pub simd: S,
    pub board: Board,
    pub layout: &'a Layout,
    pub weights: &'a Weights,
    /// The most residents in one tree.
    pub capacity: usize,
    pub control: &'a Control,
    /// For each anchor of the rows, and each of the columns.
    pub trees: [[Tree; 2]; 2],
}

/// One set of odd rows.
struct Round {
    /// The same for all the sets that differ only by sliding or mirroring, which therefore have
    /// the same visitors.
    pattern: LineSet,
    /// In the order of the queens of the pattern's parts.
    rows: Vec<Row>,
    anchor: usize,
    index: usize,
}

impl<S: Simd> Side<'_, S> {
    /// Plants the trees, and takes their bytes from `room`.
    pub fn plant(&mut self, tools: &mut Tools, room: &mut usize) -> Result<(), Halt> {
        let Self {
            simd,
            layout,
            capacity,
            ..
        } = *self;
        let (class, residents) = (layout.colour.on(EvenRows), &mut tools.residents);
        for [rows, columns] in ANCHORS {
            let (planes, tags) = (&layout.rows.stocks[rows][0], layout.tags(EvenRows, columns));
            let cells = &self.cells([rows, columns]);
            let wanted = &|class, plane: usize, tag: usize| {
                (self.weights).need(class, planes.places[plane], tags.places[tag])
            };
            let lists = Lists {
                cells,
                capacity,
                wanted,
            };
            lists.residents(simd, &mut tools.lister, class, tags.sets.len(), residents)?;
            let mut tree = Tree::default();
            tree.clear(
                self.board.size,
                seating(cells, class.colour, residents.len(), capacity),
            );
            let left = tree.reserve(residents.len(), planes.sets.len() * tags.sets.len(), *room);
            *room = left.ok_or(Halt::TooManyParts(class))?;
            let traffic = cells.traffic(class.colour.on(OddRows));
            plant(simd, &mut tree, residents, traffic, self.control)?;
            self.trees[rows][columns] = tree;
        }
        Ok(())
    }

    /// Fills the tables for the necklace of odd rows at a place.
    pub fn fill(&self, tools: &mut Tools, place: usize, tables: &mut [Chunk]) -> Result<(), Halt> {
        let Self {
            simd,
            layout,
            capacity,
            ..
        } = *self;
        let (class, joins) = (layout.colour.on(OddRows), &mut tools.joins);
        let rounds = self.rounds(class, place);
        for columns in [0, 1] {
            let tags = layout.tags(OddRows, columns);
            let wanted = &|class, _, tag: usize| self.weights.need(class, place, tags.places[tag]);
            for alike in rounds.chunk_by(|a, b| a.pattern == b.pattern) {
                let rows = [self.board.lines_of(class.colour, OddRows, alike[0].pattern)];
                let mut cells = self.cells([0, columns]);
                cells.sets[OddRows as usize] = &rows;
                let lists = Lists {
                    cells: &cells,
                    capacity,
                    wanted,
                };
                lists.list(simd, &mut tools.lister, class, 0)?;
                joins.walker.start(&tools.lister, 0, 1);
                for round in alike {
                    let matrix = &mut tables[layout.matrix([round.anchor, columns], round.index)];
                    matrix.as_flattened_mut().fill(0);
                    let tree = &self.trees[round.anchor][columns];
                    let mut writing = Writing::new(simd, (matrix, layout.strides[columns]), tree);
                    joins.walker.move_to(&round.rows);
                    joins.join(simd, tree, tags.sets.len(), self.control, &mut writing)?;
                }
            }
        }
        Ok(())
    }

    /// The box of cells under these anchors.
    fn cells(&self, [rows, columns]: [usize; 2]) -> Cells<'_> {
        let [a, b] = &self.layout.rows.stocks[rows];
        let [c, d] = &self.layout.columns.stocks[columns];
        Cells {
            board: self.board,
            symmetry: Symmetry::None,
            sets: [a, b, c, d].map(|stock| &stock.sets[..]),
        }
    }

    /// The rounds for the necklace at a place, in the order of their patterns.
    fn rounds(&self, class: Class, place: usize) -> Vec<Round> {
        let (board, mut rounds) = (&self.board, Vec::new());
        // A lister keeps what it can while the highest rows stay the same.
        let at_top = |set: LineSet| set << (board.width(OddRows) - 1 - set.ilog2() as usize);
        for (anchor, [_, stock]) in self.layout.rows.stocks.iter().enumerate() {
            for index in stock.of_place(place) {
                let own = board.lines_of(class.colour, OddRows, stock.sets[index]);
                let [upright, mirrored] = [own, board.mirrored(OddRows, own)].map(at_top);
                let mut rows = Vec::from_iter(members(own).map(|row| board.row(class, row)));
                if upright <= mirrored {
                    rows.reverse();
                }
                let pattern = upright.min(mirrored);
                rounds.push(Round {
                    pattern,
                    rows,
                    anchor,
                    index,
                });
            }
        }
        rounds.sort_by_key(|round| round.pattern);
        rounds
    }
}
