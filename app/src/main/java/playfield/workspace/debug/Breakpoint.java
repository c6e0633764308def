package playfield.workspace.debug;

import playfield.workspace.expression.Respelling;

/**
 * A reason to stop, as the user gave it. Addresses are expressions, so that they follow rebuilds.
 *
 * @param condition an expression that must not be zero; blank for none
 * @param fromHit it does nothing until it has been met this many times
 * @param log if not blank, a message to log in place of stopping
 */
public record Breakpoint(Trigger trigger, String condition, int fromHit, String log) {
    public static Breakpoint on(Trigger trigger) {
        return new Breakpoint(trigger, "", 1, "");
    }

    public Breakpoint withTrigger(Trigger other) {
        return new Breakpoint(other, condition, fromHit, log);
    }

    public Breakpoint respelt(Respelling names) {
        Trigger same = trigger;
        if (trigger instanceof Address on) {
            same = new Address(names.ofExpression(on.address()));
        } else if (trigger instanceof Access on) {
            same = new Access(names.ofExpression(on.address()), on.size(), on.reads(), on.writes());
        }
        return new Breakpoint(same, names.ofExpression(condition), fromHit, names.ofMessage(log));
    }

    public sealed interface Trigger {}

    /** Before a line's code, in every expansion if it is in a macro. */
    public record Line(SourceLine line) implements Trigger {}

    /** Before the instruction at an address. */
    public record Address(String address) implements Trigger {}

    /** After an instruction that uses one of {@code size} bytes. Fetching code and dummy accesses do not count. */
    public record Access(String address, int size, boolean reads, boolean writes) implements Trigger {}

    /** After the instruction during which the beam comes to a cycle of a scan line. */
    public record Beam(int line, int cycle) implements Trigger {}

    /** On entering an interrupt of that name, or of any name if it is blank. */
    public record Interrupt(String name) implements Trigger {}
}
