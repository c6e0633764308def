package playfield.workspace.checks;

import static java.util.Objects.requireNonNull;

import playfield.assembler.result.Build;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.source.Notation;
import playfield.workspace.debug.SourceMap;
import playfield.workspace.history.Executed;
import playfield.workspace.history.Mapping;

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

    void check(Executed step, int site) {
        // The first two cycles of any step only fetch.
        for (int access = 2; access < step.accesses(); access++) {
            int address = step.addressOf(access);
            if (memory.isUnwritten(address, step.mapping()) || sharers.isShared(address)) {
                checkAccess(step, site, access, address);
            }
        }
    }

    private void checkAccess(Executed step, int site, int access, int address) {
        if (step.isWrite(access)) {
            memory.write(address, step.mapping(), site);
            return;
        }
        Emitted reader = territory.statementAt(site);
        if (reader == null || !step.roleOf(access).isMeant()) {
            return;
        }
        if (memory.isUnwritten(address, step.mapping())) {
            readUnwritten(step, site, reader, address);
        } else if (memory.writerOf(address) != Memory.NOBODY) {
            checkWriter(step, site, reader, address);
        }
    }

    private void readUnwritten(Executed step, int site, Emitted reader, int address) {
        SectionInfo meant = sharers.meantBy(site, address);
        SourceMap shown = source.under(step.mapping());
        Emitted reservation = (meant == null
                        ? shown.statementAt(address)
                        : build.code().of(meant).stream()
                                .filter(statement -> address < statement.address() + statement.size())
                                .findFirst())
                .filter(statement -> Memory.isReservation(statement) && shown.isInProgram(statement.outermostSpan()))
                .orElse(null);
        if (reservation == null
                || (Mapping.isUnderOs(address)
                        && step.mapping().isAtari()
                        && step.mapping().showsOs())) {
            // A ROM lies over the unwritten byte.
            return;
        }
        // One missing store is one finding, however many lines go on to read it.
        memory.setUnwritten(reservation, step.mapping(), false);
        violations.add(
                Check.UNWRITTEN_READ,
                step,
                reader,
                () -> nameOf(reservation, address, shown) + " is read before anything has written it",
                new Violation.Note(reservation.outermostSpan(), "it is reserved here"));
    }

    private void checkWriter(Executed step, int site, Emitted reader, int address) {
        int writer = memory.writerOf(address);
        SectionInfo wanted = sharers.meantBy(site, address);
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

    private static String nameOf(Emitted reservation, int address, SourceMap shown) {
        SectionInfo section = reservation.section();
        String label = reservation.address() == section.address()
                ? section.name()
                : shown.symbolAt(reservation.address())
                        .map(SymbolInfo::name)
                        .orElse(section.name() + "+" + (reservation.address() - section.address()));
        int offset = address - reservation.address();
        return "`" + label + (offset == 0 ? "" : "+" + offset) + "` (" + Notation.address(address) + ")";
    }
}
