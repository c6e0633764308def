package playfield.workspace.checks;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import playfield.assembler.machine.Region;
import playfield.assembler.machine.Target;
import playfield.assembler.result.Build;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.SectionInfo;
import playfield.emulator.machine.Machine;
import playfield.workspace.debug.Overlays;
import playfield.workspace.debug.Sites;
import playfield.workspace.debug.SourceMap;

/** Whose each site is: a statement's of the program, or the system's. */
final class Territory {
    /** No system has routines in the zero page or the stack, and a pointer that was never set leads there. */
    private static final int FIRST_SYSTEM_CODE = 0x200;

    private final @Nullable Emitted[] statements;
    private final Overlays overlays;
    private final Sites sites;
    private final BitSet system = new BitSet(Target.MEMORY_SIZE);

    Territory(Build build, SourceMap source) {
        overlays = source.overlays();
        sites = new Sites(source);
        statements = new Emitted[overlays.size()];
        for (Region region : build.target().regions()) {
            if (region.kind().compareTo(Region.Kind.ROM) >= 0) {
                system.set(region.range().first(), region.range().last() + 1);
            }
        }
        for (Emitted statement : build.code().all()) {

            if (statement.form() != Emitted.Form.RESERVATION) {
                int site = overlays.siteOf(statement);
                Arrays.fill(statements, site, site + statement.size(), statement);
                system.clear(site, site + statement.size());
            } else if (isSystems(statement.section())) {
                system.set(statement.address(), statement.address() + statement.size());
            }
        }
        system.clear(0, FIRST_SYSTEM_CODE);
    }

    /** A pinned Root that only reserves is how a program names memory that the OS fills. */
    static boolean isSystems(SectionInfo section) {
        return section.pinned() && section.root() && !section.hasBytes();
    }

    /** Whether a statement is in memory, and has not been patched, loaded over or switched out. */
    static boolean isLoaded(Emitted statement, Machine machine) {
        return machine.peek(statement.address()) == statement.bytes().get(0);
    }

    Overlays overlays() {
        return overlays;
    }

    Sites sites() {
        return sites;
    }

    /** The program's code or data at a site. */
    @Nullable
    Emitted statementAt(int site) {
        return statements[site];
    }

    /** Whether a site may hold a routine of the OS or of DOS. */
    boolean isSystemCode(int site) {
        return system.get(site);
    }
}
