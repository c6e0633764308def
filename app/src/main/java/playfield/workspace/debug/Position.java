package playfield.workspace.debug;

import java.util.List;
import java.util.Optional;
import playfield.assembler.cpu.Instruction;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.Expansion;
import playfield.assembler.source.Span;

/**
 * Where a paused program is in its source. One address has several: the macro use that the user wrote, the uses within
 * it, the statement itself, and one instruction of a {@code .dispatch}.
 *
 * @param level how many of those the user has stepped into; 0 is the line in the Section
 */
public record Position(int address, Emitted statement, int level) {
    /** The line to show. */
    public Span span() {
        List<Expansion> uses = statement.macroUses();
        return level < uses.size() ? uses.get(level).use() : statement.span();
    }

    /** The macro uses that have been stepped into, the outermost first. */
    public List<Expansion> entered() {
        List<Expansion> uses = statement.macroUses();
        return uses.subList(0, Math.min(level, uses.size()));
    }

    /** The instruction that runs next, when the statement's instructions are being stepped one by one. */
    public Optional<Instruction> instruction() {
        if (level <= statement.macroUses().size()) {
            return Optional.empty();
        }
        return statement.instructions().stream()
                .filter(instruction -> instruction.address() == address)
                .findFirst();
    }

    boolean canDescend() {
        int statementLevel = statement.macroUses().size();
        return level < statementLevel || (level == statementLevel && statement.form() == Emitted.Form.DISPATCH);
    }

    Position at(int otherLevel) {
        return new Position(address, statement, otherLevel);
    }

    /** The same place in another build's source, opened as far as it can be. */
    Optional<Position> in(SourceMap source) {
        return outermost(source, address).map(outermost -> {
            Position opened = outermost;
            while (opened.level < level && opened.canDescend()) {
                opened = opened.at(opened.level + 1);
            }
            return opened;
        });
    }

    /** Whether one step from here takes in an address, which holds {@code other}. */
    boolean covers(int otherAddress, Emitted other) {
        List<Expansion> uses = statement.macroUses();
        if (level < uses.size()) {
            List<Expansion> others = other.macroUses();
            return level < others.size() && others.get(level).equals(uses.get(level));
        }
        if (level > uses.size()) {
            return false;
        }
        // Coming back to its own start ends a statement, as in `@stop jmp @stop`.
        return other.location().equals(statement.location())
                ? otherAddress != other.address()
                : other.continues(statement);
    }

    /** The position at an address, opened as far as it must be for the line shown to start there. */
    static Optional<Position> outermost(SourceMap source, int address) {
        return source.codeAt(address).map(statement -> {
            int statementLevel = statement.macroUses().size();
            if (address != statement.address()) {
                return new Position(address, statement, statementLevel + 1);
            }
            int shared = source.codeAt(address - 1)
                    .map(before -> sharedUses(before, statement))
                    .orElse(0);
            return new Position(address, statement, shared);
        });
    }

    /** The position at an address that a step from here led to: the macro uses that it has not left stay open. */
    Optional<Position> next(SourceMap source, int nextAddress) {
        return outermost(source, nextAddress)
                .map(next -> next.at(Math.max(next.level, Math.min(level, sharedUses(statement, next.statement)))));
    }

    private static int sharedUses(Emitted first, Emitted second) {
        List<Expansion> firstUses = first.macroUses();
        List<Expansion> secondUses = second.macroUses();
        int shared = 0;
        while (shared < Math.min(firstUses.size(), secondUses.size())
                && firstUses.get(shared).equals(secondUses.get(shared))) {
            shared++;
        }
        return shared;
    }
}
