package playfield.assembler;

import java.nio.file.Path;
import playfield.assembler.compress.Format;
import playfield.assembler.emit.CompressedLoad;
import playfield.assembler.finding.FindingRenderer;
import playfield.assembler.result.Build;
import playfield.assembler.result.Segment;
import playfield.assembler.source.Library;
import playfield.assembler.source.SourceFiles;

/** The decoder of a compressed {@code .xex}: a small program of its own, around the library's decoder. */
final class LoadDecoder implements SourceFiles {
    private final Format format;
    private final int address;

    private LoadDecoder(Format format, int address) {
        this.format = format;
        this.address = address;
    }

    static Segment at(Format format, int address) {
        Build build = new Assembler()
                .build(BuildRequest.of(Path.of("decoder.ngp")).withFiles(new LoadDecoder(format, address)));
        if (!build.succeeded()) {
            throw new IllegalStateException(FindingRenderer.render(build.findings()));
        }
        return build.segments().get(0);
    }

    @Override
    public String read(Path path) {
        if (path.endsWith("decoder.ngp")) {
            return "target { region borrowed $F0 .. $FF ram  region room " + address + " .. "
                    + (address + CompressedLoad.DECODER_ROOM - 1) + " ram } modules { \"decoder.asm\" }";
        }
        // Its stream is memory, not a driver's storage.
        String decoder = Library.read("stream/" + format.word() + ".asm")
                .orElseThrow()
                .replaceFirst("(?m)^\\.transform.*", "")
                .replace("nga.read", "jsr nextByte");
        return Library.read("stream/load.asm").orElseThrow().replace("jsr decode", "jsr " + format.word() + "Decode")
                + decoder;
    }

    @Override
    public boolean isFolder(Path path) {
        return false;
    }
}
