package playfield.workspace.beam;

import java.util.Locale;
import java.util.Optional;
import playfield.assembler.source.Notation;
import playfield.assembler.source.Span;
import playfield.workspace.chips.Chip;
import playfield.workspace.debug.SourceLine;
import playfield.workspace.inspect.Labels;

/**
 * One cycle in words.
 *
 * @param what what was on the bus
 * @param who the line that did it, or for a fetch the line that defines the byte; may be empty
 * @param cycle the machine cycle to go to for it
 */
public record CycleNote(String what, String who, Optional<Span> source, long cycle) {
    public static CycleNote of(Frame frame, int position) {
        Optional<Step> step = frame.step(position);
        Optional<Span> source = step.map(Step::address)
                .or(() -> Optional.of(frame.address(position))
                        .filter(address -> frame.use(position).isFetch()))
                .flatMap(frame.sourceAt(position)::spanAt);
        String line = source.map(span -> SourceLine.of(span) + (step.isPresent() ? "  " + span.text() : ""))
                .or(() -> step.map(it -> "at " + Notation.address(it.address())))
                .orElse("");
        String interrupt = step.map(Step::interrupt)
                .map(name -> name.toUpperCase(Locale.ROOT) + " · ")
                .orElse("");
        return new CycleNote(
                what(frame, position),
                interrupt + line.replaceAll("\\s+", " "),
                source,
                step.map(Step::cycle).orElse(frame.cycleAt(position)));
    }

    /** A register write in few letters, such as {@code COLBK=$94}. */
    public static String assignment(Frame frame, int position) {
        int address = frame.address(position);
        return Chip.nameAt(address).orElse(Notation.address(address)) + "=" + Notation.hex(frame.value(position), 2);
    }

    private static String what(Frame frame, int position) {
        Use use = frame.use(position);
        if (!use.isCpu() && !use.isFetch()) {
            return use.title();
        }
        int address = frame.address(position);
        if (use == Use.WRITE && Chip.at(address).isPresent()) {
            return assignment(frame, position) + (frame.mayTear(position) ? " in the picture" : "");
        }
        if (frame.step(position).filter(Step::isEntry).isPresent()) {
            return "Entering the interrupt";
        }
        // A read of a chip reaches another register than the one that its address may be named for.
        String name = Chip.at(address).isPresent()
                ? ""
                : new Labels(frame.sourceAt(position))
                        .within(address)
                        .map(it -> " (" + it + ")")
                        .orElse("");
        return use.title() + " " + Notation.hex(frame.value(position), 2) + (use == Use.WRITE ? " to " : " from ")
                + Notation.address(address) + name;
    }
}
