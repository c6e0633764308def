package playfield.assembler.generate;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import playfield.assembler.result.Bytes;
import playfield.assembler.source.SourceFiles;

/**
 * A script with its arguments.
 *
 * @param project the folder that it cannot see out of
 * @param folder what the paths that it reads are relative to
 */
record Script(Path project, Path folder, Path file, Map<String, Object> arguments) {
    /** The only way from a script to a file. The plain path is judged first, so that nothing outside is even looked at. */
    Bytes read(Path path, SourceFiles files) throws IOException {
        if (!path.normalize().startsWith(project) || !files.realPath(path).startsWith(files.realPath(project))) {
            throw new IOException("it lies outside the project's folder, which a script cannot leave");
        }
        return Bytes.copyOf(files.readBytes(path));
    }
}
