package playfield.workspace.project;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import playfield.assembler.Assembler;
import playfield.assembler.BuildRequest;
import playfield.assembler.result.Build;
import playfield.assembler.source.Library;
import playfield.assembler.source.SourceFiles;
import playfield.assembler.source.SourceId;

/** The read-only source that ships with Playfield: the assembler's library, and the OS ROM's. */
public final class BuiltInSources {
    private static final String OS_RESOURCES = "/playfield/emulator/os/";

    /** The folder that the OS's files appear to be in. It is on no disk. */
    private static final Path OS_FOLDER = Path.of("/Playfield OS").toAbsolutePath();

    private BuiltInSources() {}

    /** The text of a library, OS or generated file; empty for a file of the user's. */
    public static Optional<String> text(SourceId file) {
        if (file instanceof SourceId.InLibrary library) {
            return Library.read(library.name());
        } else if (file instanceof SourceId.Generated generated) {
            return Optional.of(generated.text());
        }
        return osText(((SourceId.OnDisk) file).path());
    }

    /** The build of the built-in OS ROM, made when first asked for. */
    public static Build os() {
        return Os.BUILD;
    }

    private static Optional<String> osText(Path path) {
        if (!path.startsWith(OS_FOLDER)) {
            return Optional.empty();
        }
        String name = OS_FOLDER.relativize(path).toString().replace('\\', '/');
        try (InputStream in = BuiltInSources.class.getResourceAsStream(OS_RESOURCES + name)) {
            return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static final class Os implements SourceFiles {
        static final Build BUILD = new Assembler()
                .build(BuildRequest.of(OS_FOLDER.resolve("main.ngp")).withFiles(new Os()));

        @Override
        public String read(Path path) throws NoSuchFileException {
            return osText(path).orElseThrow(() -> new NoSuchFileException(path.toString()));
        }

        @Override
        public boolean isFolder(Path path) {
            return false;
        }
    }
}
