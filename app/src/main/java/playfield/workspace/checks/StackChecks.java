package playfield.workspace.checks;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import playfield.assembler.cpu.Opcode;
import playfield.assembler.result.Emitted;
import playfield.assembler.source.Notation;
import playfield.emulator.machine.Machine;
import playfield.emulator.state.State;
import playfield.emulator.state.Stateful;
import playfield.workspace.history.BusRole;
import playfield.workspace.history.CallStack;
import playfield.workspace.history.Executed;

/** Watches the stack's ends, and the registers over an interrupt. A fault that shows in the OS is the last own line's. */
final class StackChecks implements Stateful {
    private static final int STACK_SIZE = 0x100;
    private static final List<String> KEPT = List.of("a", "x", "y");

    /** The registers at each open interrupt, by the depth of the stack before it. */
    private final int[] interrupted = new int[STACK_SIZE];

    private final Violations violations;
    private int lastOwnSite;
    private long lastOwnMoment = -1;

    StackChecks(Violations violations) {
        this.violations = violations;
    }

    void forget() {
        lastOwnMoment = -1;
    }

    void check(Executed step, int site, Territory territory) {
        if (step.interrupt() != null) {
            interrupted[step.depthBefore()] = registersOf(step.machine());
        } else if (territory.statementAt(site) != null) {
            lastOwnSite = site;
            lastOwnMoment = step.moment();
        }
        if (Math.abs(step.depthAfter() - step.depthBefore()) > STACK_SIZE / 2) {
            checkWrap(step, site, territory);
        } else if (step.resumed()) {
            checkRegisters(step, territory);
        }
    }

    private void checkWrap(Executed step, int site, Territory territory) {
        Emitted culprit = territory.statementAt(lastOwnSite);
        // Once control is lost in empty memory, every `brk` pushes, and that is no news.
        boolean lost = territory.statementAt(site) == null && !territory.isSystemCode(site);
        if (lastOwnMoment < 0 || culprit == null || lost || !usesStack(step)) {
            return;
        }
        violations.add(
                Check.STACK_WRAP,
                step,
                culprit,
                () -> (step.depthAfter() < step.depthBefore()
                                ? "the stack is full, and wraps from $0100 to $01FF"
                                : "the stack is empty, and wraps from $01FF to $0100")
                        + whereOf(step));
    }

    private static boolean usesStack(Executed step) {
        for (int access = 0; access < step.accesses(); access++) {
            if (step.roleOf(access) == BusRole.STACK) {
                return true;
            }
        }
        return false;
    }

    private String whereOf(Executed step) {
        if (step.interrupt() != null) {
            return " as an interrupt comes after this line";
        }
        Opcode opcode = step.opcode();
        return lastOwnMoment == step.moment() && opcode != null
                ? " at this `" + opcode.mnemonic().name() + "`"
                : " in the system's code after this line";
    }

    private void checkRegisters(Executed step, Territory territory) {
        CallStack.Frame handler = step.ended();
        Emitted culprit = territory.statementAt(lastOwnSite);
        // A `brk` is a call, and may give results.
        if (handler == null
                || culprit == null
                || lastOwnMoment < handler.moment()
                || "brk".equals(handler.interrupt())) {
            return;
        }
        int before = interrupted[handler.stackDepth()];
        int after = registersOf(step.machine());
        if (before != after) {
            violations.add(
                    Check.HANDLER_REGISTERS,
                    step,
                    culprit,
                    () -> "the " + String.valueOf(handler.interrupt()).toUpperCase(Locale.ROOT)
                            + " handler returns with " + changes(before, after)
                            + "; save and restore what it uses");
        }
    }

    private static int registersOf(Machine machine) {
        int packed = 0;
        for (int i = 0; i < KEPT.size(); i++) {
            packed |= machine.register(KEPT.get(i)) << (Byte.SIZE * i);
        }
        return packed;
    }

    private static String changes(int before, int after) {
        List<String> changes = new ArrayList<>();
        for (int i = 0; i < KEPT.size(); i++) {
            int was = before >> (Byte.SIZE * i) & 0xFF;
            int is = after >> (Byte.SIZE * i) & 0xFF;
            if (was != is) {
                changes.add(KEPT.get(i).toUpperCase(Locale.ROOT) + " changed from " + Notation.hex(was, 2) + " to "
                        + Notation.hex(is, 2));
            }
        }
        return String.join(" and ", changes);
    }

    @Override
    public void exchange(State state) {
        state.array("interrupted", interrupted);
        lastOwnSite = state.value("lastOwnSite", lastOwnSite);
        lastOwnMoment = state.value("lastOwnMoment", lastOwnMoment);
    }
}
