<?php
declare(strict_types=1);

namespace SitePlans\Runtime;

/** A mutable map from strings, which keeps the order of insertion. */
final class Store {
	/** @var array<mixed> */
	private array $items = [];

	public function get(string $key): mixed {
		return $this->items[$key] ?? null;
	}

	public function has(string $key): bool {
		return array_key_exists($key, $this->items);
	}

	public function set(string $key, mixed $value): void {
		$this->items[$key] = $value;
	}

	public function delete(string $key): void {
		unset($this->items[$key]);
	}

	/** @return list<mixed> */
	public function values(): array {
		return array_values($this->items);
	}
}
