<?php
declare(strict_types=1);

namespace SitePlans\Runtime;

/** What `fail()` throws. `$path` names the argument at fault, or is empty. */
final class Failure extends \RuntimeException {
	public readonly string $path;

	public function __construct(public readonly string $failureCode, string $message, ?string $path = null) {
		parent::__construct($message);
		$this->path = $path ?? '';
	}
}
