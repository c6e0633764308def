package playfield.workspace.language;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import playfield.assembler.cpu.Instruction;
import playfield.assembler.result.Bytes;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.source.Notation;
import playfield.assembler.source.Span;

/**
 * The machine instructions and data behind one line: a macro use, a {@code .dispatch} or a long Jcc, unfolded.
 *
 * @param before how many rows are left out above these
 * @param after how many are left out below
 */
public record Listing(List<Row> rows, int before, int after) {
    private static final int MOST_ROWS = 48;
    private static final int MOST_BYTES = 3;

    /** An instruction, or a run of data, and the statement that it came from. */
    public record Row(int address, String bytes, String text, String cycles, boolean current, Span source) {}

    /** Whether a line's statements are more than the line says. */
    public static boolean unfolds(List<Emitted> statements, int line) {
        if (statements.isEmpty()) {
            return false;
        }
        Emitted first = statements.get(0);
        return first.instructions().size() > 1
                || first.macroUses().stream()
                        .anyMatch(use -> use.use().line() == line && !isWithin(first.span(), use.use()));
    }

    /** Lists statements. Of very many, it keeps those around the instruction at {@code current}, or else the first. */
    public static Listing of(List<Emitted> statements, Function<String, List<SymbolInfo>> named, int current) {
        List<Piece> pieces = new ArrayList<>();
        int focus = 0;
        for (Emitted statement : statements) {
            int offset = 0;
            for (Instruction instruction : statement.instructions()) {
                focus = instruction.address() == current ? pieces.size() : focus;
                pieces.add(new Piece(statement, offset, Optional.of(instruction)));
                offset += instruction.size();
            }
            if (offset < statement.size()) {
                pieces.add(new Piece(statement, offset, Optional.empty()));
            }
        }
        int from = focus < MOST_ROWS ? 0 : Math.min(focus - MOST_ROWS / 2, pieces.size() - MOST_ROWS);
        int to = Math.min(pieces.size(), from + MOST_ROWS);
        List<Row> rows = pieces.subList(from, to).stream()
                .map(piece -> piece.row(named, current))
                .toList();
        return new Listing(rows, from, pieces.size() - to);
    }

    private static boolean isWithin(Span inner, Span outer) {
        return inner.file().id().equals(outer.file().id()) && inner.line() == outer.line();
    }

    /** What stands so many bytes into a statement: an instruction, or else data to the statement's end. */
    private record Piece(Emitted statement, int offset, Optional<Instruction> instruction) {
        Row row(Function<String, List<SymbolInfo>> named, int current) {
            int address = statement.address() + offset;
            int size = instruction.map(Instruction::size).orElse(statement.size() - offset);
            return new Row(
                    address,
                    bytes(size),
                    instruction.map(it -> text(it, named)).orElseGet(() -> data(size)),
                    instruction.map(it -> it.cycles().toString()).orElse(""),
                    instruction.isPresent() && address == current,
                    statement.span());
        }

        private String bytes(int size) {
            int end = Math.min(
                    offset + Math.min(size, MOST_BYTES), statement.bytes().size());
            String shown = Bytes.copyOf(statement.bytes().toArray(), Math.min(offset, end), end)
                    .toString();
            return size > MOST_BYTES && !shown.isEmpty() ? shown + "…" : shown;
        }

        private String data(int size) {
            String what = statement.form() == Emitted.Form.DISPATCH ? "table" : statement.mnemonic();
            return what + " (" + Notation.count(size, "byte") + ")";
        }

        private String text(Instruction it, Function<String, List<SymbolInfo>> named) {
            return it.text(
                    it.namesAddress()
                            ? OperandName.of(it.operand(), statement, named).orElse(null)
                            : null);
        }
    }
}
