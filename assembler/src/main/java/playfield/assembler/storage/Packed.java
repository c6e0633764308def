package playfield.assembler.storage;

import java.io.ByteArrayOutputStream;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import playfield.assembler.compress.Compressor;
import playfield.assembler.compress.Format;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.machine.Banking;
import playfield.assembler.machine.Storage;
import playfield.assembler.machine.Window;
import playfield.assembler.model.Links;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.patch.Extent;
import playfield.assembler.patch.Image;
import playfield.assembler.place.Addresses;
import playfield.assembler.result.Bytes;
import playfield.assembler.size.Sizes;
import playfield.assembler.source.Notation;
import playfield.assembler.source.Span;

/** What storage holds: the Frames, then the Payloads in Project order. */
public record Packed(List<Frame> frames, List<Payload> payloads, Bytes bytes) {
    public static Packed of(
            Program program,
            Sizes sizes,
            Addresses addresses,
            Image image,
            List<Frame> frames,
            Compressor compressor,
            Findings findings) {
        var loaded = new BitSet();
        frames.forEach(frame -> frame.loads().forEach(section -> loaded.set(section.index())));
        int start = frames.stream().mapToInt(Frame::size).sum();
        var encoded = new ByteArrayOutputStream();
        Map<Integer, Payload> payloads = new LinkedHashMap<>();
        for (int index = loaded.nextSetBit(0); index >= 0; index = loaded.nextSetBit(index + 1)) {
            Section section = program.section(index);
            Links.Transform transform = program.links().transforms().get(index);
            Format format = transform == null ? Format.COPY : transform.format();
            Extent extent = Extent.of(program, sizes, section);
            Bytes plain = image.slice(section, extent.first(), extent.end());
            Bytes bytes =
                    transform == null ? plain : compressor.encode(format, plain).bytes();
            payloads.put(
                    index,
                    new Payload(
                            section,
                            format,
                            addresses.stored(section) + extent.first(),
                            start + encoded.size(),
                            2 + bytes.size()));
            encoded.write(bytes.size());
            encoded.write(bytes.size() >> Byte.SIZE);
            encoded.writeBytes(bytes.toArray());
        }
        program.links().transforms().forEach((section, transform) -> {
            if (!loaded.get(section)) {
                findings.report(
                        Code.NOTHING_TO_TRANSFORM,
                        transform.span(),
                        "no Transition loads `" + program.section(section).name() + "`, so it is not transformed");
            }
        });
        var all = new ByteArrayOutputStream();
        frames.forEach(frame -> all.writeBytes(frame.write(program, addresses, payloads)));
        all.writeBytes(encoded.toByteArray());
        var packed = new Packed(frames, List.copyOf(payloads.values()), Bytes.copyOf(all.toByteArray()));
        packed.checkRoom(program.banking(), addresses, findings);
        return packed;
    }

    private void checkRoom(Banking banking, Addresses addresses, Findings findings) {
        Storage storage = banking.storage();
        int units = storage.units();
        for (int pane = 0; pane < banking.panes().size() && storage.isBanked(); pane++) {
            Window.View view =
                    addresses.state(pane) < 0 ? null : banking.windowOf(pane).viewOf(addresses.state(pane));
            if (view != null
                    && view.name()
                            .equals(banking.windows()
                                    .get(storage.window())
                                    .viewOf(storage.firstState())
                                    .name())) {
                units = Math.min(units, addresses.state(pane) - view.first());
            }
        }
        int room = units * storage.unitSize();
        if (bytes.size() > room) {
            Span first = payloads.stream()
                    .filter(payload -> payload.position() + payload.size() > room)
                    .map(payload -> payload.section().span())
                    .findFirst()
                    .orElse(null);
            findings.report(
                    Code.STORAGE_FULL,
                    first,
                    "storage is " + Notation.count(bytes.size() - room, "byte") + " short: it has " + room
                            + (units < storage.units() ? " below the Panes" : "")
                            + "; compress large Sections with `transform zx0 { MODULE.LABEL }`");
        }
    }
}
