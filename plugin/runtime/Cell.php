<?php
declare(strict_types=1);

namespace SitePlans\Runtime;

/** One value that can be replaced. */
final class Cell {
	public function __construct(private mixed $value) {}

	public function get(): mixed {
		return $this->value;
	}

	public function set(mixed $value): void {
		$this->value = $value;
	}
}
