package playfield.workspace.checks;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.cpu.Flow;
import playfield.assembler.cpu.Instruction;
import playfield.assembler.cpu.Mode;
import playfield.assembler.cpu.Opcode;
import playfield.assembler.result.Build;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.source.Notation;
import playfield.emulator.machine.Machine;
import playfield.workspace.debug.Overlays;
import playfield.workspace.debug.Sites;
import playfield.workspace.debug.SourceMap;
import playfield.workspace.debug.Transitions;
import playfield.workspace.history.CallStack;
import playfield.workspace.history.Executed;

/** Holds control to the ways that the assembler was told of. */
final class FlowChecks {
    // What is claimed of the instruction at a site.
    private static final byte DISPATCHES = 1;
    private static final byte IS_CERTAIN = 2;
    private static final byte FOLLOWS_OWNED = 3;
    private static final byte STAYS_INSIDE = 4;

    private static final int LONGEST_INSTRUCTION = 3;
    private static final int CARRY = 0x01;
    private static final int ZERO = 0x02;

    private final byte[] claims;
    private final Overlays overlays;
    private final Sites sites;

    /** For each Section that jumps through a pointer, the sites that it may go to. */
    private final @Nullable BitSet[] followed;

    private final Build build;
    private final SourceMap source;
    private final Territory territory;
    private final Violations violations;

    FlowChecks(Build build, SourceMap source, Territory territory, Violations violations) {
        this.build = build;
        this.source = source;
        this.territory = territory;
        this.violations = violations;
        overlays = territory.overlays();
        sites = territory.sites();
        claims = new byte[overlays.size()];
        followed = new BitSet[build.layout().sections().size()];
        for (SectionInfo section : build.layout().byAddress()) {
            // The assembler's own code goes wherever a Frame or a loader says.
            List<Emitted> statements =
                    Transitions.isRunTime(section) ? List.of() : build.code().of(section);
            if (build.layout().next(section).isEmpty() && statements.stream().anyMatch(Emitted::isCode)) {
                statements.forEach(this::markWaysOut);
            }
            statements.stream().filter(Emitted::isCode).forEach(this::markClaim);
        }
    }

    private void markWaysOut(Emitted statement) {
        int end = endOf(statement.section());
        int next = statement.address() + statement.size();
        boolean near = next > end - LONGEST_INSTRUCTION || statement.targets().contains(end);
        if (near && statement.form() != Emitted.Form.RESERVATION) {
            int site = overlays.siteOf(statement);
            Arrays.fill(claims, site, site + statement.size(), STAYS_INSIDE);
        }
    }

    private void markClaim(Emitted statement) {
        if (statement.form() == Emitted.Form.DISPATCH) {
            claims[overlays.siteOf(statement)] = DISPATCHES;
        } else if (statement.form() == Emitted.Form.CERTAIN_SHORT || statement.form() == Emitted.Form.CERTAIN_LONG) {
            claims[overlays.siteOf(statement)] = IS_CERTAIN;
        } else if (followsOwned(statement)) {
            claims[overlays.siteOf(statement)] = FOLLOWS_OWNED;
            int section = statement.section().index();
            followed[section] = requireNonNullElseGet(followed[section], () -> landingsOf(statement));
        }
    }

    /** Another Proc is entered only at its start. Other owned code has no such rule, so an entry may be computed. */
    private BitSet landingsOf(Emitted jump) {
        var landings = new BitSet();
        for (int target : jump.targets()) {
            for (SectionInfo owned : build.layout().byAddress()) {
                if (owned.contains(target) && owned.hasBytes()) {
                    if (!landings.get(overlays.siteOf(owned, target)) && isOpen(owned, jump)) {
                        build.code().of(owned).forEach(statement -> landings.set(overlays.siteOf(statement)));
                    }
                    landings.set(overlays.siteOf(owned, target));
                }
            }
            landings.set(target);
        }
        return landings;
    }

    private static boolean isOpen(SectionInfo owned, Emitted jump) {
        return owned.kind() != SectionInfo.Kind.PROC
                || owned.index() == jump.section().index();
    }

    private static boolean followsOwned(Emitted statement) {
        Opcode opcode = statement.instructions().get(0).opcode();
        if (opcode == null) {
            return false;
        }
        return opcode.mode() == Mode.ABSOLUTE_INDIRECT
                || opcode.mode() == Mode.ABSOLUTE_INDEXED_INDIRECT
                || (statement.mnemonic().equals("rts") && !statement.targets().isEmpty());
    }

    void check(Executed step, int site) {
        byte claim = claims[site];
        if (claim != 0 && step.interrupt() == null && !step.isTrap()) {
            Emitted statement = requireNonNull(territory.statementAt(site));
            switch (claim) {
                case DISPATCHES -> checkIndex(step, statement);
                case IS_CERTAIN -> checkFlag(step, statement);
                case FOLLOWS_OWNED -> checkLanding(step, statement);
                default -> checkStaysInside(step, statement);
            }
        }
        CallStack.Frame ended = step.ended();
        if (ended != null && ended.interrupt() == null) {
            int call = sites.of(ended.from(), step.mapping());
            if (claims[call] == STAYS_INSIDE) {
                checkReturnsInside(step, requireNonNull(territory.statementAt(call)));
            }
        }
    }

    private void checkIndex(Executed step, Emitted dispatch) {
        Machine machine = step.machine();
        int a = machine.register("a");
        // The first instruction has run, and in the 65SC02's form it has doubled the index.
        int index = startsByShifting(dispatch) ? a >> 1 | (machine.register("p") & CARRY) << 7 : a;
        int count = dispatch.targets().size();
        if (index >= count && Territory.isLoaded(dispatch, machine)) {
            violations.add(
                    Check.DISPATCH_INDEX,
                    step,
                    dispatch,
                    () -> "A is " + index + ", and this `.dispatch` has " + Notation.count(count, "target")
                            + ", so its index must be " + (count == 1 ? "0" : "from 0 to " + (count - 1)));
        }
    }

    private static boolean startsByShifting(Emitted dispatch) {
        Opcode first = dispatch.instructions().get(0).opcode();
        return first != null && first.mnemonic().name().equals("asl");
    }

    private void checkFlag(Executed step, Emitted jump) {
        int flags = step.machine().register("p");
        String found =
                switch (jump.mnemonic()) {
                    case "jmpcc" -> (flags & CARRY) == 0 ? null : "the carry is set";
                    case "jmpcs" -> (flags & CARRY) != 0 ? null : "the carry is clear";
                    case "jmpne" -> (flags & ZERO) == 0 ? null : "Z is set";
                    case "jmpeq" -> (flags & ZERO) != 0 ? null : "Z is clear";
                    default -> null;
                };
        if (found != null && Territory.isLoaded(jump, step.machine())) {
            violations.add(
                    Check.CERTAIN_JUMP,
                    step,
                    jump,
                    () -> found + " at this `" + jump.mnemonic() + "`, so "
                            + (jump.form() == Emitted.Form.CERTAIN_SHORT
                                    ? "it falls through"
                                    : "it jumps only for as long as its target is too far for a branch"));
        }
    }

    private void checkLanding(Executed step, Emitted jump) {
        int landing = step.machine().pc();
        int site = sites.after(step);
        if (requireNonNull(followed[jump.section().index()]).get(site)
                || territory.isSystemCode(site)
                || (step.flow() == Flow.RETURN && isTrueReturn(step, landing))
                || !Territory.isLoaded(jump, step.machine())) {
            return;
        }
        Emitted landed = territory.statementAt(site);
        violations.add(
                Check.UNOWNED_JUMP,
                step,
                jump,
                () -> "this `" + jump.mnemonic() + "` goes to "
                        + source.under(step.mapping()).nameOf(landing)
                        + (landed == null || !landed.isCode() || landed.address() != landing
                                ? ", where no instruction of the program starts"
                                : ", which no `.own` names for `"
                                        + jump.section().name() + "`"),
                landed == null
                        ? new Violation.Note[0]
                        : new Violation.Note[] {new Violation.Note(landed.outermostSpan(), "it lands here")});
    }

    /** The call stack does not know the loader's call, nor those made before a state was loaded. */
    private boolean isTrueReturn(Executed step, int landing) {
        if (step.ended() != null || landing == 0) {
            return step.ended() != null;
        }
        Emitted before = territory.statementAt(sites.of(landing - 1, step.mapping()));
        return before == null ? step.depthAfter() == 0 : isCall(before);
    }

    private static boolean isCall(Emitted statement) {
        return statement.instructions().stream()
                .map(Instruction::opcode)
                .anyMatch(opcode -> opcode != null && opcode.mnemonic().flow() == Flow.CALL);
    }

    private void checkStaysInside(Executed step, Emitted statement) {
        int past = step.machine().pc() - endOf(statement.section());
        Flow flow = step.flow();
        if ((flow == Flow.NEXT && past >= 0) || (flow == Flow.BRANCH && past == 0)) {
            ranOff(step, statement, "control runs");
        }
    }

    private void checkReturnsInside(Executed step, Emitted call) {
        int end = endOf(call.section());
        if (step.machine().pc() == end && call.address() + call.size() == end) {
            ranOff(step, call, "this call returns, and control runs");
        }
    }

    private void ranOff(Executed step, Emitted last, String how) {
        if (Territory.isLoaded(last, step.machine())) {
            Emitted next = territory.statementAt(sites.after(step));
            violations.add(
                    Check.SECTION_END,
                    step,
                    last,
                    () -> how + " off the end of `" + last.section().name() + "`"
                            + (next == null
                                    ? ""
                                    : " and into `" + next.section().name() + "`")
                            + "; end it with `rts` or a jump, or chain it to a Proc with `then`");
        }
    }

    private static int endOf(SectionInfo section) {
        return section.address() + section.size();
    }
}
