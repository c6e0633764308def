package playfield.ui.map;

import java.util.HexFormat;
import javafx.geometry.Rectangle2D;
import playfield.assembler.machine.Range;
import playfield.assembler.result.Emitted;
import playfield.assembler.source.Span;
import playfield.workspace.map.Amounts;
import playfield.workspace.map.Block;
import playfield.workspace.map.Explanation;
import playfield.workspace.map.MemoryMap;

/** Paints what is inside a block, as far as there is room: its name, its size, its statements and their bytes. */
final class BlockContents {
    private static final HexFormat HEX = HexFormat.of().withUpperCase();
    private static final double INDENT = 6;
    private static final double LEAST_HEIGHT = 11;

    private final Pen pen;
    private final StripLayout layout;

    BlockContents(Pen pen, StripLayout layout) {
        this.pen = pen;
        this.layout = layout;
    }

    void paint(Block block, Rectangle2D box) {
        if (box.getHeight() < LEAST_HEIGHT || box.getWidth() < INDENT) {
            return;
        }
        int lines = (int) ((box.getHeight() - 3) / Pen.LINE);
        int detailLines = !block.kind().isProgram() || !layout.showsStatements() || lines < 2
                ? 0
                : layout.showsBytes() && lines > 2 ? 2 : 1;
        caption(pen, layout.map, block, box, lines - detailLines > 1);
        if (detailLines > 0) {
            double top = box.getMaxY() - detailLines * Pen.LINE - 1;
            for (Emitted statement : layout.map.statementsOf(block)) {
                var range = new Range(statement.address(), statement.address() + statement.size() - 1);
                if (statement.size() > 0 && layout.axis.zoom().shows(range)) {
                    statement(block, statement, layout.axis.box(range, top, box.getMaxY()), detailLines);
                }
            }
        }
    }

    static void caption(Pen pen, MemoryMap map, Block block, Rectangle2D box, boolean twoLines) {
        double x = box.getMinX() + INDENT;
        double width = box.getWidth() - INDENT - 1;
        double middle = box.getMinY() + Math.min(box.getHeight() / 2, 11);
        String ink = block.kind() == Block.Kind.FREE ? "muted" : "text";
        if (!pen.writeName(block.name(), x, middle, width, pen.ink(ink))) {
            return;
        }
        double taken = twoLines ? 0 : Pen.widthOf(block.name() + " ");
        middle += twoLines ? Pen.LINE : 0;
        String size = Amounts.number(block.size()) + " B"
                + (block.stored() == null ? "" : " " + block.stored().format()).stripTrailing();
        if (taken + Pen.widthOf(size) <= width) {
            pen.write(size, x + taken, middle, width, pen.ink("muted"));
            taken += Pen.widthOf(size + " ");
        }
        int change = map.growth().of(block);
        if (change != 0 && taken + Pen.widthOf(Amounts.change(change)) <= width) {
            pen.write(Amounts.change(change), x + taken, middle, width, pen.ink(change > 0 ? "grown" : "shrunk"));
        }
    }

    private void statement(Block block, Emitted statement, Rectangle2D box, int lines) {
        pen.fill(
                Pen.box(box.getMinX(), box.getMinY(), box.getMaxX() - 1, box.getMaxY()),
                pen.tint(pen.ink(block.kind()), 0.44));
        double middle = box.getMinY() + Pen.LINE / 2 + 1;
        if (lines > 1 || !layout.showsBytes() || statement.bytes().size() == 0) {
            Span source = statement.isCode() ? statement.span() : Explanation.labelled(statement.span());
            String whole = source.text().strip().replaceAll("\\s+", " ");
            // A Label if it has one, and else its mnemonic.
            String first = statement.isCode() ? statement.mnemonic() : whole.split(" ", 2)[0];
            double width = box.getWidth() - 4;
            boolean roomy = Pen.widthOf(whole) <= width || (layout.showsBytes() && width > 8 * Pen.LETTER);
            if (Pen.widthOf(statement.mnemonic()) <= width) {
                pen.write(roomy ? whole : first, box.getMinX() + 3, middle, width, pen.ink("text"));
            }
        }
        if (layout.showsBytes()) {
            bytes(statement, middle + (lines - 1) * Pen.LINE);
        }
    }

    private void bytes(Emitted statement, double middle) {
        Axis axis = layout.axis;
        int first = Math.max(statement.address(), (int) Math.ceil(axis.zoom().start()));
        int end = Math.min(statement.address() + statement.bytes().size(), (int)
                axis.zoom().end());
        for (int address = first; address < end; address++) {
            String digits = HEX.toHexDigits((byte) statement.bytes().get(address - statement.address()));
            pen.writeCentred(digits, axis.x(address + 0.5), middle, pen.ink("text"));
        }
    }
}
