package playfield.workspace.imported;

import java.util.List;
import playfield.assembler.finding.Finding;

/** What one symbol file tells of a program. */
record Reading(List<Piece> pieces, List<Name> names, List<Finding> findings) {}
