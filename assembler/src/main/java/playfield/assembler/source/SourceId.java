package playfield.assembler.source;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Which file some text is: one on disk, or a read-only one of the built-in library or of a generator. */
public sealed interface SourceId {
    /** The last part of the file's path, such as {@code main.asm}. */
    String fileName();

    /** A file on disk. The path is absolute and normalised, so one file has one identity. */
    record OnDisk(Path path) implements SourceId {
        public OnDisk {
            path = path.toAbsolutePath().normalize();
        }

        @Override
        public String fileName() {
            return Objects.toString(path.getFileName(), "");
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof OnDisk it && path.equals(it.path);
        }

        @Override
        public int hashCode() {
            return path.hashCode();
        }
    }

    /** What a generator wrote for a Module. It is kept nowhere else, so its text is its identity. */
    record Generated(String module, String text) implements SourceId {
        @Override
        public String fileName() {
            return module + " (generated).asm";
        }
    }

    /** A file of the {@link Library}, by a name such as {@code atari/os.asm}. */
    record InLibrary(String name) implements SourceId {
        @Override
        public String fileName() {
            return name.substring(name.lastIndexOf('/') + 1);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof InLibrary it && name.equals(it.name);
        }

        @Override
        public int hashCode() {
            return name.hashCode();
        }
    }
}
