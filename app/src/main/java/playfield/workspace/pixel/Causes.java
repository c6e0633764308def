package playfield.workspace.pixel;

import static playfield.workspace.chips.Meanings.join;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import playfield.assembler.source.Notation;
import playfield.emulator.antic.Mode;
import playfield.emulator.antic.ModeLine;
import playfield.emulator.gtia.Gtia;
import playfield.workspace.beam.Band;
import playfield.workspace.beam.Frame;
import playfield.workspace.beam.Raster;
import playfield.workspace.beam.RegisterLog;
import playfield.workspace.chips.Chip;
import playfield.workspace.chips.Meanings;
import playfield.workspace.chips.Origin;
import playfield.workspace.chips.Registers;
import playfield.workspace.debug.Debugger;
import playfield.workspace.history.Past;
import playfield.workspace.inspect.Labels;

/** Puts a pixel's trace into words, and asks history who wrote each part. */
final class Causes {
    private final Debugger debugger;
    private final Frame frame;
    private final RegisterLog registers;
    private final IntUnaryOperator bytes;
    private final Trace trace;
    private final ModeLine modeLine;
    private final List<Cause> causes = new ArrayList<>();

    Causes(Debugger debugger, Frame frame, RegisterLog registers, IntUnaryOperator bytes, Trace trace) {
        this.debugger = debugger;
        this.frame = frame;
        this.registers = registers;
        this.bytes = bytes;
        this.trace = trace;
        modeLine = frame.modeLine(trace.line()).orElseThrow();
    }

    List<Cause> all() {
        trace.colours().forEach(register -> addColour("Colour", register));
        if (trace.lit()) {
            addColour("Luminance", Registers.COLPF1);
        }
        boolean gtiaMode = (trace.prior() & Tracer.GTIA_MODES) != 0;
        if (gtiaMode || !trace.sprites().isEmpty()) {
            String meaning = join(Meanings.prior(trace.prior()), gtiaMode ? "pixel value " + trace.nibble() : "");
            int delay = gtiaMode ? Gtia.MODE_DELAY : Gtia.PRIORITY_DELAY;
            addRegister(gtiaMode ? "GTIA mode" : "Priority", Registers.PRIOR, deadline(delay), meaning);
        }
        trace.sprites().forEach(this::addSprite);
        addPlayfield();
        addDisplayList();
        return List.copyOf(causes);
    }

    private int deadline(int delay) {
        return Raster.deadline(trace.line(), trace.clock(), delay);
    }

    private void addColour(String title, int register) {
        int position = deadline(Gtia.COLOUR_DELAY);
        int colour = registers.colour(register, position);
        int setAt = registers.setAt(register, position);
        causes.add(new Cause(
                title,
                assignment(register, position),
                join(Meanings.colour(colour), when(setAt)),
                OptionalInt.of(frame.argb(colour)),
                origins(register, setAt)));
    }

    private void addSprite(SpriteLine.Dot dot) {
        int colour = Tracer.isFifthPlayer(dot, trace.prior())
                ? Registers.COLPF3
                : Registers.COLPM0 + dot.sprite() % Gtia.PLAYERS;
        int bit = dot.sprite() < Gtia.PLAYERS ? 7 - dot.column() : 2 * (dot.sprite() - Gtia.PLAYERS) + 1 - dot.column();
        String meaning = join("bit " + bit, trace.colours().contains(colour) ? "" : "hidden here");
        String title = RegisterLog.nameOf(dot.sprite());
        int register = RegisterLog.graphicsRegister(dot.sprite());
        if (registers.setAt(register, dot.loadedAt()) == dot.loadedAt()) {
            addRegister(title, register, dot.loadedAt(), meaning);
        } else {
            addByte(title, dot.loadedAt(), meaning);
        }
        addRegister("Position", Registers.HPOSP0 + dot.sprite(), dot.placedAt(), "");
    }

    private void addPlayfield() {
        List<Sent> sent = trace.playfield();
        Sent last = sent.get(sent.size() - 1);
        int depth = Shapes.depth(Mode.of(modeLine.instruction()));
        if (sent.get(0).screenAt().equals(last.screenAt())) {
            addBytes(last, sent.get(0).lowestBit() + depth - 1);
        } else {
            sent.forEach(part -> addBytes(part, part.lowestBit() + depth - 1));
        }
        if (last.screenAt().isEmpty() && Mode.hasPlayfield(modeLine.instruction())) {
            addRegister("Border", Registers.DMACTL, deadline(0), "outside the playfield's width");
        }
    }

    private void addBytes(Sent sent, int highestBit) {
        String bits =
                highestBit == sent.lowestBit() ? "bit " + highestBit : "bits " + highestBit + "–" + sent.lowestBit();
        if (trace.half().isPresent()) {
            bits = "bit " + (highestBit - trace.half().getAsInt());
        }
        if (sent.glyphAt().isPresent()) {
            int position = sent.glyphAt().getAsInt();
            addByte("Glyph", position, "row " + (frame.address(position) & 7) + ", " + bits);
        }
        if (sent.screenAt().isPresent()) {
            addByte("Screen byte", sent.screenAt().getAsInt(), sent.glyphAt().isPresent() ? "the character" : bits);
        }
        sent.glyphAt().ifPresent(position -> {
            // A write to CHBASE takes two cycles to act.
            addRegister("Font", Registers.CHBASE, position - 2, "");
        });
    }

    private void addDisplayList() {
        int instruction = modeLine.instruction();
        if (Mode.scrollsHorizontally(instruction)) {
            addRegister("Scroll", Registers.HSCROL, Raster.position(trace.line(), Raster.FIRST_CYCLE), "");
        }
        if (Mode.scrollsVertically(instruction)) {
            addRegister("Scroll", Registers.VSCROL, Raster.position(trace.line(), 0), "");
        }
        String meaning = join(
                Meanings.instruction(instruction),
                Meanings.options(instruction),
                Mode.hasPlayfield(instruction) ? "row " + modeLine.row() : "");
        Band.each(frame).stream()
                .filter(band -> band.holds(trace.line()))
                .findFirst()
                .ifPresentOrElse(
                        band -> addByte("Display list", band.fetchedAt(), meaning),
                        () -> addRegister("Display list", Registers.DMACTL, deadline(0), "no instruction was fetched"));
    }

    private void addByte(String title, int position, String meaning) {
        String value = Notation.hex(bytes.applyAsInt(position), 2);
        if (!frame.use(position).isFetch()) {
            String stray = "no DMA fetched it: it was on the bus in " + Raster.words(position);
            causes.add(new Cause(title, value, join(meaning, stray), OptionalInt.empty(), List.of()));
            return;
        }
        int address = frame.address(position);
        causes.add(new Cause(
                title,
                "[" + Notation.address(address) + "] = " + value,
                join(new Labels(frame.source()).within(address).orElse(""), meaning),
                OptionalInt.empty(),
                List.of(Origin.ofByte(debugger, address, frame.momentAt(position)))));
    }

    private void addRegister(String title, int register, int position, String meaning) {
        int setAt = registers.setAt(register, position);
        causes.add(new Cause(
                title,
                assignment(register, position),
                join(meaning, when(setAt)),
                OptionalInt.empty(),
                origins(register, setAt)));
    }

    private String assignment(int register, int position) {
        return Chip.nameAt(register).orElseThrow() + " = " + Notation.hex(registers.value(register, position), 2);
    }

    private static String when(int setAt) {
        return setAt == RegisterLog.BEFORE ? "" : "set in " + Raster.words(setAt);
    }

    private List<Origin> origins(int register, int setAt) {
        if (setAt == RegisterLog.BEFORE) {
            return Origin.ofRegister(debugger, register, frame.momentAt(0));
        }
        var step = frame.step(setAt).orElseThrow();
        return Origin.ofRegister(
                debugger,
                new Past.Write(
                        step.moment(),
                        frame.cycleAt(setAt),
                        step.address(),
                        step.mapping(),
                        register,
                        frame.value(setAt)));
    }
}
