package playfield.workspace.checks;

import static java.util.Objects.requireNonNull;

import playfield.assembler.result.Build;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.source.Notation;
import playfield.workspace.debug.SourceMap;
import playfield.workspace.history.Executed;

/** Sees that the program reads only values that it has put there. */
final class MemoryChecks {
    private final Build build;
    private final SourceMap source;
    private final Territory territory;
    private final Memory memory;
    private final Sharers sharers;
    private final Violations violations;

    MemoryChecks(Build build, SourceMap source, Territory territory, Memory memory, Violations violations) {
        this.build = build;
        this.source = source;
        this.territory = territory;
        this.memory = memory;
        this.violations = violations;
        sharers = new Sharers(build, territory);
    }

    void check(Executed step) {
        // The first two cycles of any step only fetch.
        for (int access = 2; access < step.accesses(); access++) {
            int address = step.addressOf(access);
            if (memory.isUnwritten(address) || sharers.isShared(address)) {
                checkAccess(step, access, address);
            }
        }
    }

    private void checkAccess(Executed step, int access, int address) {
        if (step.isWrite(access)) {
            memory.write(address, step.address());
            return;
        }
        Emitted reader = territory.statementAt(step.address());
        if (reader == null || !step.roleOf(access).isMeant()) {
            return;
        }
        if (memory.isUnwritten(address)) {
            readUnwritten(step, reader, address);
        } else if (memory.writerOf(address) != Memory.NOBODY) {
            checkWriter(step, reader, address);
        }
    }

    private void readUnwritten(Executed step, Emitted reader, int address) {
        SectionInfo meant = sharers.meantBy(step.address(), address);
        Emitted reservation = meant == null
                ? build.code().at(source.locate(address)).orElseThrow()
                : build.code().of(meant).stream()
                        .filter(statement -> address < statement.address() + statement.size())
                        .findFirst()
                        .orElseThrow();
        // One missing store is one finding, however many lines go on to read it.
        memory.setUnwritten(reservation, false);
        violations.add(
                Check.UNWRITTEN_READ,
                step,
                reader,
                () -> nameOf(reservation, address) + " is read before anything has written it",
                new Violation.Note(reservation.outermostSpan(), "it is reserved here"));
    }

    private void checkWriter(Executed step, Emitted reader, int address) {
        int writer = memory.writerOf(address);
        SectionInfo wanted = sharers.meantBy(step.address(), address);
        SectionInfo held = sharers.meantBy(writer, address);
        if (wanted != null && held != null && wanted.index() != held.index()) {
            violations.add(
                    Check.SHARED_TEMPORARY,
                    step,
                    reader,
                    () -> "`" + wanted.name() + "` is read after `" + held.name() + "`, which shares "
                            + Notation.address(address) + " with it, overwrote it",
                    new Violation.Note(
                            requireNonNull(territory.statementAt(writer)).outermostSpan(),
                            "`" + held.name() + "` was written here"));
        }
    }

    private String nameOf(Emitted reservation, int address) {
        SectionInfo section = reservation.section();
        String label = reservation.address() == section.address()
                ? section.name()
                : build.symbols()
                        .atAddress(reservation.address())
                        .map(SymbolInfo::name)
                        .orElse(section.name() + "+" + (reservation.address() - section.address()));
        int offset = address - reservation.address();
        return "`" + label + (offset == 0 ? "" : "+" + offset) + "` (" + Notation.address(address) + ")";
    }
}
