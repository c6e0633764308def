package playfield.ui.graphics;

import playfield.assembler.source.Notation;
import playfield.ui.frame.Workbench;
import playfield.ui.run.Runner;
import playfield.ui.run.RunningText;
import playfield.workspace.chips.Origin;
import playfield.workspace.graphics.Tile;

/** Goes from a tile to the line that last wrote its first byte, or that defines it. */
record TileLinks(Workbench bench, Runner runner, RunningText text) {
    void goTo(Tile tile) {
        tile.address()
                .ifPresent(address -> runner.whenDone(
                        "find who wrote it",
                        runner.session()
                                .query(debugger -> Origin.ofByte(
                                        debugger, address, debugger.history().moment())),
                        found -> found.ifPresent(origin -> origin.source()
                                .ifPresentOrElse(
                                        text::peek,
                                        () -> bench.dialogs()
                                                .notice(Notation.address(address) + ": " + origin + ".")))));
    }
}
