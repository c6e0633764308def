package playfield.workspace.files;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a file so that a crash or a full disk leaves either the old bytes or the new ones. */
public final class AtomicFile {
    private AtomicFile() {}

    /** What goes into a file. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    public static void write(Path file, byte[] bytes) throws IOException {
        write(file, out -> out.write(bytes));
    }

    /**
     * Keeps the file's permissions and owners, writes through a symbolic link, and refuses a file that is marked read-only. A pipe
     * or a device is written as it is, since a rename would replace it.
     */
    public static void write(Path file, Content content) throws IOException {
        if (!Files.exists(file)) {
            replace(file.toAbsolutePath(), content, false);
        } else if (!Files.isRegularFile(file)) {
            try (OutputStream out = Files.newOutputStream(file)) {
                content.writeTo(out);
            }
        } else if (Files.isWritable(file)) {
            replace(file.toRealPath(), content, true);
        } else {
            throw new AccessDeniedException(file.toString());
        }
    }

    private static void replace(Path target, Content content, boolean exists) throws IOException {
        String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
        Path temporary = target.resolveSibling(".playfield-" + unique + ".tmp");
        try {
            try (var channel = FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                var copy = Files.getFileAttributeView(temporary, PosixFileAttributeView.class);
                if (exists && copy != null) {
                    keep(Files.readAttributes(target, PosixFileAttributes.class), copy);
                }
                content.writeTo(Channels.newOutputStream(channel));
                channel.force(true);
            }
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    private static void keep(PosixFileAttributes old, PosixFileAttributeView copy) throws IOException {
        copy.setPermissions(old.permissions());
        try {
            copy.setGroup(old.group());
            copy.setOwner(old.owner());
        } catch (FileSystemException notAllowed) {
            // Only root may give a file away, and the text matters more.
        }
    }
}
