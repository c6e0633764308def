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

/** Whose each address is: a statement's of the program, or the system's. */
final class Territory {
    /** No system has routines in the zero page or the stack, and a pointer that was never set leads there. */
    private static final int FIRST_SYSTEM_CODE = 0x200;

    private final @Nullable Emitted[] statements = new Emitted[Target.MEMORY_SIZE];
    private final BitSet system = new BitSet(Target.MEMORY_SIZE);

    Territory(Build build) {
        for (Region region : build.target().regions()) {
            if (region.kind().compareTo(Region.Kind.ROM) >= 0) {
                system.set(region.range().first(), region.range().last() + 1);
            }
        }
        for (Emitted statement : build.code().all()) {
            int end = statement.address() + statement.size();
            if (statement.form() != Emitted.Form.RESERVATION) {
                Arrays.fill(statements, statement.address(), end, statement);
                system.clear(statement.address(), end);
            } else if (isSystems(statement.section())) {
                system.set(statement.address(), end);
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

    /** The program's code or data at an address. */
    @Nullable
    Emitted statementAt(int address) {
        return statements[address];
    }

    /** Whether an address may hold a routine of the OS or of DOS. */
    boolean isSystemCode(int address) {
        return system.get(address);
    }
}
