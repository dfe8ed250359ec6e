<?php

// Loads a solution and calls its functions. docs/languages.md has the protocol.

final class BirdieHarness
{
    private const MAX_NESTING = 500;
    private const FILE = 'solution.php';

    /** @var resource */
    private static $requests;
    /** @var resource */
    private static $replies;

    /** Returns the file to include. A solution needs no opening tag. */
    public static function receive(): string
    {
        self::$requests = fopen('php://fd/3', 'rb');
        self::$replies = fopen('php://fd/4', 'wb');
        $source = stream_get_contents(self::$requests, (int) (fgets(self::$requests) ?: exit));
        file_put_contents(self::FILE, preg_match('/^\s*<\?/m', $source) ? $source : "<?php $source");
        return './' . self::FILE;
    }

    public static function fail(Throwable $error): void
    {
        $place = '';
        foreach ([['file' => $error->getFile(), 'line' => $error->getLine()], ...$error->getTrace()] as $frame) {
            if (basename($frame['file'] ?? '') === self::FILE) {
                $place = self::FILE . ":$frame[line]: ";
                break;
            }
        }
        $inHarness = '/,? (?:called )?in ' . preg_quote(__FILE__, '/') . ' on line \d+/';
        $message = preg_replace($inHarness, '', $error->getMessage());
        self::tell($error instanceof CompileError ? '#' : '!', $place . get_class($error) . ": $message");
    }

    public static function serve(): void
    {
        $functions = array_filter($GLOBALS, fn ($value) => $value instanceof Closure);
        foreach (get_defined_functions()['user'] as $name) {
            $function = new ReflectionFunction($name);
            $functions[$function->getShortName()] = $function->getClosure();
        }
        self::tell('=', array_map('strval', array_keys($functions)));
        while ($line = fgets(self::$requests)) {
            [$name, $type, $args] = explode(' ', $line, 3);
            try {
                $values = json_decode($args, true, self::MAX_NESTING + 2, JSON_BIGINT_AS_STRING);
                self::answer($functions[$name](...$values), $type);
            } catch (Throwable $error) {
                self::fail($error);
            }
        }
    }

    private static function answer(mixed $value, string $type): void
    {
        $text = $value instanceof Closure || $value instanceof Traversable
            ? false
            : json_encode(self::conform($value, $type), JSON_UNESCAPED_UNICODE, self::MAX_NESTING);
        if ($text === false) {
            self::tell('?', preg_replace('/\s+/', ' ', print_r($value, true)));
        } else {
            fwrite(self::$replies, "=$text\n");
        }
    }

    /** An array is both list and map, so the kata's type decides. */
    private static function conform(mixed $value, string $type): mixed
    {
        if (is_array($value) && preg_match('/^(\[\]|map\[string\])(.*)/', $type, $parts)) {
            $items = array_map(fn ($item) => self::conform($item, $parts[2]), $value);
            $numbered = !array_filter(array_keys($items), 'is_string');
            return $parts[1] === '[]' && $numbered ? array_values($items) : (object) $items;
        }
        return $value;
    }

    private static function tell(string $tag, mixed $value): void
    {
        fwrite(self::$replies, $tag . json_encode($value, JSON_INVALID_UTF8_SUBSTITUTE) . "\n");
    }
}

// Included from the top level, the solution's variables are global.
try {
    include BirdieHarness::receive();
} catch (Throwable $error) {
    BirdieHarness::fail($error);
    exit;
}
BirdieHarness::serve();
