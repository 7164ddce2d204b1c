/** The settings that agents may change, under WordPress's option names. */

export interface PageValues {
	/** What the home page shows. Follows `page_on_front` when left out. */
	readonly show_on_front?: 'posts' | 'page';
	/**
	 * ID of the published page that is the home page, or 0 for none.
	 * @minimum 0
	 */
	readonly page_on_front?: int;
	/**
	 * ID of the published page that lists the posts, or 0 for none.
	 * @minimum 0
	 */
	readonly page_for_posts?: int;
}

export interface CoreValues extends PageValues {
	/**
	 * Site title.
	 * @maxLength 1000
	 */
	readonly blogname?: string;
	/**
	 * Tagline.
	 * @maxLength 1000
	 */
	readonly blogdescription?: string;
	/**
	 * Attachment ID of the logo, or 0 for none.
	 * @minimum 0
	 */
	readonly site_logo?: int;
	/**
	 * Attachment ID of the icon, a square image, or 0 for none.
	 * @minimum 0
	 */
	readonly site_icon?: int;
	/** Site language: the locale of an installed translation, such as `de_DE`, or `en_US`. */
	readonly WPLANG?: string;
	/** Time zone, such as `Pacific/Auckland`. Empty to go by `gmt_offset`. */
	readonly timezone_string?: string;
	/**
	 * Hours ahead of UTC, for a site without `timezone_string`.
	 * @minimum -12
	 * @maximum 14
	 */
	readonly gmt_offset?: number;
	/**
	 * Date format, in the letters of PHP's date(), such as `j F Y`.
	 * @minLength 1
	 * @maxLength 100
	 */
	readonly date_format?: string;
	/**
	 * Time format, such as `H:i`.
	 * @minLength 1
	 * @maxLength 100
	 */
	readonly time_format?: string;
	/**
	 * First day of the week, from 0 for Sunday.
	 * @minimum 0
	 * @maximum 6
	 */
	readonly start_of_week?: int;

	/**
	 * Addresses of posts, such as `/%postname%/`. Empty for plain ones. Needs confirmation.
	 * @maxLength 200
	 */
	readonly permalink_structure?: string;
	/**
	 * Start of category addresses. Empty for `category`. Needs confirmation.
	 * @maxLength 200
	 */
	readonly category_base?: string;
	/**
	 * Start of tag addresses. Empty for `tag`. Needs confirmation.
	 * @maxLength 200
	 */
	readonly tag_base?: string;

	/**
	 * ID of the privacy policy page, or 0 for none.
	 * @minimum 0
	 */
	readonly wp_page_for_privacy_policy?: int;
	/**
	 * ID of the category that a post without one gets.
	 * @minimum 1
	 */
	readonly default_category?: int;
	/**
	 * Posts on each page of the blog.
	 * @minimum 1
	 * @maximum 1000
	 */
	readonly posts_per_page?: int;
	/**
	 * Posts in a feed.
	 * @minimum 1
	 * @maximum 1000
	 */
	readonly posts_per_rss?: int;
	/** Feeds hold excerpts rather than whole posts. */
	readonly rss_use_excerpt?: boolean;
	/** Search engines may index the site. Needs confirmation. */
	readonly blog_public?: boolean;

	/** Whether new posts take comments. */
	readonly default_comment_status?: 'open' | 'closed';
	/** Whether new posts take pingbacks and trackbacks. */
	readonly default_ping_status?: 'open' | 'closed';
	/** Notify the sites that a post links to. */
	readonly default_pingback_flag?: boolean;
	/** Commenters must give a name and an email address. */
	readonly require_name_email?: boolean;
	/** Commenters must be logged in. */
	readonly comment_registration?: boolean;
	/** Every comment waits for approval. */
	readonly comment_moderation?: boolean;
	/** A commenter's first comment waits for approval. */
	readonly comment_previously_approved?: boolean;
	/**
	 * A comment with this many links waits for approval.
	 * @minimum 0
	 */
	readonly comment_max_links?: int;
	/** Close comments after `close_comments_days_old`. */
	readonly close_comments_for_old_posts?: boolean;
	/**
	 * Days after which comments close.
	 * @minimum 0
	 */
	readonly close_comments_days_old?: int;
	/** Nest replies under their comments. */
	readonly thread_comments?: boolean;
	/**
	 * Levels of nested replies.
	 * @minimum 2
	 * @maximum 10
	 */
	readonly thread_comments_depth?: int;
	/** Split comments into pages. */
	readonly page_comments?: boolean;
	/**
	 * Comments on each page.
	 * @minimum 1
	 */
	readonly comments_per_page?: int;
	/** The page of comments that shows first. */
	readonly default_comments_page?: 'newest' | 'oldest';
	/** Older (`asc`) or newer (`desc`) comments on top. */
	readonly comment_order?: 'asc' | 'desc';
	/** Email the author about each comment. */
	readonly comments_notify?: boolean;
	/** Email the administrator about each comment that waits. */
	readonly moderation_notify?: boolean;
	/** Show commenters' avatars. */
	readonly show_avatars?: boolean;

	/** The administration email address. Needs a person's approval. */
	readonly admin_email?: string;
	/** Anyone can register. Needs a person's approval. Not on multisite. */
	readonly users_can_register?: boolean;
	/** The role of new users. Needs a person's approval. Not on multisite. */
	readonly default_role?: string;
}
